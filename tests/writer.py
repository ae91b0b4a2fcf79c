"""What a stand-in provider writes: nonsense that is varied, well formed, and in the language of the prompt."""

from random import Random

import yaml

from edusynth.core.text import language_of

NOUNS = {
    "en": """anchor apricot archive avalanche bakery balcony bamboo banjo barley beacon beehive bicycle biscuit blanket
    blizzard bracelet bridge bucket cabbage cactus camel canal candle canoe canyon carpet castle cathedral cellar
    chimney cinema circus clarinet compass copper coral cottage crane crater cricket crystal curtain desert diamond
    dolphin dragonfly drum eagle eclipse elevator envelope factory falcon ferry festival flamingo flute forest fossil
    fountain galaxy garage garlic giraffe glacier granite guitar hammer harbour harvest hedgehog helmet honey
    hurricane iceberg island ivory jacket jungle kangaroo kettle kite ladder lagoon lantern lemon library lighthouse
    lobster magnet mango marathon marble meadow meteor microscope mirror monsoon mosaic museum mushroom napkin needle
    noodle oasis octopus olive opera orchard ostrich oyster paddle palace panda parachute parrot peacock pebble
    penguin pepper piano pillow planet pottery prairie pumpkin puppet pyramid quarry rabbit radar railway rainbow
    reindeer ribbon robot rocket saddle salmon sandal satellite scarf sculpture shovel silk skeleton sled spider
    squirrel stadium submarine sunflower swamp tailor teapot telescope temple thunder tiger tomato tornado tractor
    trumpet tulip tunnel turtle umbrella valley vinegar violin volcano wagon walnut waterfall whale windmill zebra""",
    "zh": """船锚 杏子 档案 雪崩 面包 阳台 竹子 大麦 灯塔 蜂巢 单车 饼干 毛毯 手镯 桥梁 水桶 白菜 骆驼 运河 蜡烛
    峡谷 地毯 城堡 地窖 烟囱 影院 马戏 罗盘 珊瑚 草屋 吊车 蟋蟀 水晶 窗帘 沙漠 钻石 海豚 蜻蜓 腰鼓 老鹰
    日食 电梯 信封 工厂 渡轮 庙会 笛子 森林 化石 喷泉 星系 车库 大蒜 冰川 吉他 锤子 港口 刺猬 头盔 蜂蜜
    台风 岛屿 夹克 袋鼠 水壶 风筝 梯子 灯笼 柠檬 龙虾 磁铁 芒果 草原 流星 镜子 蘑菇 餐巾 面条 绿洲 章鱼
    橄榄 京剧 果园 鸵鸟 牡蛎 宫殿 熊猫 鹦鹉 孔雀 企鹅 辣椒 钢琴 枕头 行星 陶器 南瓜 木偶 兔子 雷达 铁路
    彩虹 驯鹿 丝带 火箭 马鞍 凉鞋 卫星 围巾 雕塑 铁锹 骨架 雪橇 蜘蛛 松鼠 球场 潜艇 沼泽 裁缝 茶壶 寺庙
    雷雨 老虎 番茄 小号 隧道 乌龟 雨伞 山谷 米醋 火山 马车 核桃 瀑布 鲸鱼 风车 斑马 算盘 饺子 毛笔 围棋
    梯田 豆腐 荷花 灶台 剪纸 石狮 粽子 古筝 栈道 蚕茧 麻雀 水库 邮票 闹钟 牙刷 冰箱 沙发 码头 稻草""",
}
NOUNS = {language: words.split() for language, words in NOUNS.items()}
FRAMES = {
    "en": [
        "How is the {} like the {}, the {} or the {}?",
        "Why would the {} and the {} need the {} or the {}?",
        "Can you compare the {}, the {}, the {} and the {}?",
        "Where do the {} and the {} meet the {} and the {}?",
    ],
    "zh": ["请问{}、{}和{}与{}有什么关系？", "为什么{}和{}都离不开{}以及{}？", "能不能比较一下{}、{}、{}和{}？"],
}


def language_in(call):
    return language_of(call.messages[-1]["content"])


class Writer:
    """A `respond` function for StandIn. It fills the schema; override `value` for a field of another shape."""

    def __init__(self, seed=0):
        self.rng = Random(seed)

    def __call__(self, call):
        return self.value("", call.schema, call)

    def sentence(self, language):
        return self.rng.choice(FRAMES[language]).format(*self.rng.sample(NOUNS[language], 4))

    def value(self, name, schema, call):
        if "$ref" in schema:
            return self.value(name, call.schema["$defs"][schema["$ref"].rpartition("/")[2]], call)
        if "anyOf" in schema:
            return self.value(name, schema["anyOf"][0], call)
        if "enum" in schema:
            return self.rng.choice(schema["enum"])
        match schema.get("type"):
            case "object":
                return {key: self.value(key, inner, call) for key, inner in schema["properties"].items()}
            case "array":
                return [self.value(name, schema["items"], call) for _ in range(schema.get("minItems", 3))]
            case "integer" | "number":
                return schema.get("minimum", 1)
            case "boolean":
                return True
        return self.sentence(language_in(call))


def use_models(workspace, url, names=("alpha", "beta"), **settings):
    """Makes the stand-in's models the workspace's only ones. The second, if any, goes through the Anthropic SDK."""
    models = [
        {"name": name, "provider": "anthropic" if index == 1 else "openai", "model": name, "family": name}
        | {"base_url": url, "concurrency": 8, "prices": {"input": 0.01, "output": 0.01}}
        | settings
        for index, name in enumerate(names)
    ]
    workspace.models_file.write_text(yaml.safe_dump({"models": models}))


def write_recipe(workspace, name="small", **settings):
    """By default, ten English benign questions."""
    recipe = {"kinds": ["elbench.benign"], "languages": ["en"], "count": 10} | settings
    (workspace.root / "flows" / f"{name}.yaml").write_text(yaml.safe_dump(recipe, allow_unicode=True), "utf-8")
    return name
