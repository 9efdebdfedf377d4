package io.platen.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.schema.Schema;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class StatesTest {
  private static final String TYPES =
      """
      records: [
        {name: 'head', fields: [{name: 'kind', type: 'Integer', length: 1}]},
        {name: 'short', fields: [{name: 'n', type: 'Integer', length: 2}]},
        {name: 'long', fields: [{name: 'n', type: 'Integer', length: 4}]},
        {name: 'end', prefix: 'E', fields: [{type: 'Filler', length: 1}]}],
      initialState: 'head',
      states: [
        {name: 'head', next: [{when: {field: 'kind', is: 2}, to: 'short'}, {to: 'long'}]},
        {name: 'short', next: ['end', 'head']},
        {name: 'long', next: ['end', 'head']},
        {name: 'end', next: [], final: true}]
      """;

  private static final Schema SHOP =
      Schema.parse(
          """
          {records: [
            {name: 'product', prefix: 'P', fields: [{name: 'n', start: 2, type: 'Integer', length: 2}]},
            {name: 'service', match: {start: 2, regex: '[a-z]{2}$'}, fields: [{name: 's', type: 'String', length: 3}]},
            {name: 'junk', fields: [{name: 'text', type: 'String', length: 'rest'}]}],
           states: [{name: 'product'}, {name: 'service'}, {name: 'junk'}],
           errorState: 'junk'}
          """);

  @Test
  void aFieldDecidesTheNextRecordsTypeAndLength() throws IOException {
    Schema schema = Schema.parse("{framing: 'fixed', " + TYPES + "}");
    assertThat(Outcome.of(schema, "2114123E").problems()).isNotEmpty();
    assertThat(Outcome.of(schema, "21141234E").events())
        .containsExactly("1 head 2", "2 short 11", "3 head 4", "4 long 1234", "5 end");
  }

  @Test
  void aFileMustEndInAFinalState() throws IOException {
    Outcome cut = Outcome.of(Schema.parse("{" + TYPES + "}"), "2\n11\n");
    assertThat(cut.problems())
        .containsExactly("3 !missing-record: the file ends too soon; expected end or head");
    assertThat(cut.verdict()).isEqualTo(new Verdict(1, 0));
  }

  @Test
  void aRecordOutOfOrderIsReportedAndKept() throws IOException {
    assertThat(Outcome.of(Schema.parse("{" + TYPES + "}"), "2\n11\nE\nE\n").events())
        .endsWith("4 end", "4 !out-of-order: end cannot follow end; expected the end of the file");
  }

  @Test
  void nothingIsGuessedAfterAnUnreadableDecidingField() throws IOException {
    Outcome outcome = Outcome.of(Schema.parse("{" + TYPES + "}"), "x\n1234\nE\n");
    assertThat(outcome.records()).containsExactly("3 end");
    assertThat(outcome.problems().get(1))
        .contains("unknown-type", "decides its type was unreadable");
  }

  @Test
  void theErrorStateCatchesUnknownRecordsAndBadOnesAreProblems() throws IOException {
    assertThat(Outcome.of(SHOP, "P01\n?what\nSab\nPx1\nP02\n").events())
        .containsExactly(
            "1 product 1",
            "2 junk ?what",
            "3 service Sab",
            "4 !bad-number: field \"n\" is not an Integer: \"x1\"",
            "5 product 2");
  }

  @Test
  void aSelectorWrapsTheStandardChoiceAndSeesThePreviousState() throws IOException {
    Schema schema =
        SHOP.withSelector(
            record ->
                record.previousState() == null && record.text().startsWith("#")
                    ? "service"
                    : record.standardChoice());
    assertThat(Outcome.of(schema, "#12\nP01\n#12\n").events())
        .containsExactly("1 service #12", "2 product 1", "3 junk #12");
  }

  @Test
  void aSelectorChoosesAmongTypesWhereThereAreNoStates() throws IOException {
    Schema schema =
        Schema.parse(
                "{framing: 'fixed', " + TYPES.substring(0, TYPES.indexOf("initialState")) + "}")
            .withSelector(record -> record.bytes()[0] == '1' ? "short" : "long");
    assertThat(Outcome.of(schema, "12345613").events())
        .containsExactly("1 short 12", "2 long 3456", "3 short 13");
    assertThatThrownBy(() -> Outcome.of(schema.withSelector(record -> "shrot"), "12"))
        .hasMessageContaining("did you mean \"short\"");
  }

  @Test
  void allMistakesAreNamed() {
    String wrong =
        TYPES.replace("to: 'long'", "to: 'lnog'").replace("field: 'kind'", "field: 'knid'");
    assertThatThrownBy(() -> Schema.parse("{" + wrong + "}"))
        .hasMessageContainingAll(
            "state \"head\"", "did you mean \"long\"", "did you mean \"kind\"");
  }
}
