<View className="es-screen">
  <Style>{% include "form.css" %}</Style>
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
