<View className="es-screen">
  <Style>
    .es-screen { display: flex; flex-wrap: wrap; gap: 8px 28px; align-items: flex-start; }
    .es-item { flex: 2 1 400px; max-width: 900px; min-width: 0; }
    .es-form { flex: 1 1 300px; max-width: 520px; min-width: 0; }
    .es-screen h3 { font-size: 17px; line-height: 1.4; margin: 12px 0 4px !important; }
    .es-screen textarea { field-sizing: content; min-height: 52px; font-size: 15px; }
    .es-screen .lsf-choices { margin: 4px 0 8px; }
    .es-screen .lsf-choice, .es-screen .lsf-choice * { line-height: 1.35; }
    .es-screen .lsf-choice__item { min-height: 0; padding: 4px 0; }
    .es-screen .lsf-choice label { font-weight: 400; font-size: 15px; }
    .lsf-sidepanels { padding-right: 0 !important; }
    .lsf-sidepanels__wrapper { display: none; }
    .es-page { white-space: normal; overflow-wrap: anywhere; }
    .es-page p { margin: 0 0 10px; }
    .es-page h6, .es-page dt { font-size: 12px; font-weight: 500; opacity: .7; margin: 0; }
    .es-category { font-size: 14px; line-height: 1.5; }
    .es-warning { font-size: 14px; padding: 6px 10px; border-radius: 4px; background: rgba(230, 80, 60, .14); }
    .es-facts { display: grid; grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); gap: 6px 12px;
      margin: 0 0 12px; padding: 10px; border-radius: 4px; background: rgba(128, 128, 128, .09); line-height: 1.3; }
    .es-facts dd { font-size: 14px; margin: 0; }
    .es-block, .es-note { margin: 0 0 10px; padding: 6px 12px; border-left: 3px solid rgb(87, 108, 193); }
    .es-page .es-block p, .es-page .es-note p { white-space: pre-wrap; margin: 0; font-size: 17px; line-height: 1.55; }
    .es-reference, .es-option { border-left-color: rgba(128, 128, 128, .4); }
    .es-page .es-reference p, .es-page .es-note p { font-size: 15px; }
    .es-option, .es-key { display: flex; gap: 12px; align-items: baseline; margin-bottom: 4px; }
    .es-page .es-option h6, .es-page .es-key h6 { font-size: 16px; font-weight: 700; flex: none; }
    .es-key { border-left-color: rgb(40, 150, 100); background: rgba(40, 150, 100, .12); }
    .es-note { border-left-color: rgba(128, 128, 128, .6); background: rgba(128, 128, 128, .09); }
    .es-flag { border-left-color: rgb(225, 160, 20); background: rgba(225, 160, 20, .13); }
    .es-page del { background: rgba(230, 80, 60, .2); }
    .es-page ins { background: rgba(40, 150, 100, .22); text-decoration: none; }
    .es-page math { font-size: 1.15em; }
    .es-help .lsf-htx-richtext { font-size: 13px; line-height: 1.45; opacity: .75; margin-bottom: 8px; }
    .es-guide { white-space: normal; font-size: 14px; line-height: 1.5; }
    .es-guide h1, .es-guide h2 { font-size: 15px; font-weight: 600; margin: 10px 0 4px; }
    .es-guide ul { list-style: disc; padding-left: 18px; }
    .es-screen [data-testid=textarea-submit-section] { display: none; }
    .es-key-choice:not(:has(input)) { display: none; }
  </Style>
  <View className="es-item">
    <HyperText name="item" value="$page" inline="true" selectionEnabled="false"/>
{% if step != "answer" %}
    <View visibleWhen="choice-selected" whenTagName="decision" whenChoiceValue="revise">
      <Repeater on="$texts">
        <Header value="{{ words.edit }} $texts[{{ '{{idx}}' }}].label"/>
        <TextArea name="text_{{ '{{idx}}' }}" toName="item" value="$texts[{{ '{{idx}}' }}].text" rows="4" maxSubmissions="1" editable="true"/>
      </Repeater>
      <View className="es-key-choice">
        <Header value="{{ words.edit }} {{ words.key }}"/>
        <Choices name="new_key" toName="item" value="$options" choice="multiple" showInline="true"/>
      </View>
    </View>
{% endif %}
  </View>
  <View className="es-form">
{% if step == "answer" %}
    <Header value="{{ words.your_answer }}"/>
    <Choices name="answer" toName="item" value="$options" choice="multiple" showInline="true"/>
{% endif %}
    <Header value="{{ question }}"/>
    <Choices name="decision" toName="item" choice="single-radio" showInline="true" required="true" requiredMessage="{{ words.decision_missing }}">
      <Choice value="{{ words.accept }}" alias="accept" hotkey="1"{% if step == "answer" %} selected="true"{% endif %}/>
      <Choice value="{{ words.revise }}" alias="revise" hotkey="2"/>
      <Choice value="{{ words.reject }}" alias="reject" hotkey="3"/>
    </Choices>
    <View className="es-help">
      <HyperText name="help" value="{{ words['help_' ~ step] | forceescape | forceescape }} {{ words.help_keys | forceescape | forceescape }}" inline="true" selectionEnabled="false"/>
    </View>
{% if step != "answer" %}
    <View className="es-help" visibleWhen="choice-selected" whenTagName="decision" whenChoiceValue="revise">
      <HyperText name="help_revise" value="{{ words['help_curated' if curated else 'help_revise'] | forceescape | forceescape }}" inline="true" selectionEnabled="false"/>
    </View>
{% endif %}
    <View visibleWhen="choice-selected" whenTagName="decision" whenChoiceValue="revise,reject">
      <Header value="{{ words.reasons }}"/>
      <Choices name="reasons" toName="item" choice="multiple" required="true" requiredMessage="{{ words.reason_missing }}">
{% for id, name in reasons.items() %}
        <Choice value="{{ name }}" alias="{{ id }}"{% if loop.index0 < hotkeys | length %} hotkey="{{ hotkeys[loop.index0] }}"{% endif %}/>
{% endfor %}
      </Choices>
      <TextArea name="comment" toName="item" rows="3" maxSubmissions="1" editable="true" placeholder="{{ words.comment }}"/>
      <View className="es-help">
        <HyperText name="help_typing" value="{{ words.help_typing | forceescape | forceescape }}" inline="true" selectionEnabled="false"/>
      </View>
    </View>
    <Collapse bordered="true">
      <Panel value="{{ words.guidelines }}">
        <View className="es-guide">
          <HyperText name="guidelines" value="{{ guidelines }}" inline="true" selectionEnabled="false"/>
        </View>
      </Panel>
    </Collapse>
  </View>
</View>
