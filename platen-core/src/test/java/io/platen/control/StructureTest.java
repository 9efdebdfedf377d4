package io.platen.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.Platen;
import io.platen.problem.Code;
import io.platen.problem.Policy;
import io.platen.schema.Schema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StructureTest {
  static final String JSON =
      """
      {records: [
        {name: 'top', prefix: 'F', fields: [{name: 'lines', start: 2, type: 'Integer', length: 2}]},
        {name: 'open', prefix: 'B', fields: [{name: 'id', start: 2, type: 'Integer', length: 1}]},
        {name: 'item', prefix: 'I', fields: [
          {name: 'side', start: 2, type: 'String', length: 1},
          {name: 'amount', type: 'Decimal', length: 4, scale: 2, padding: '0'}]},
        {name: 'note', prefix: 'N', fields: [{name: 'text', start: 2, type: 'String', length: 1}]},
        {name: 'close', prefix: 'C', fields: [
          {name: 'id', start: 2, type: 'Integer', length: 1},
          {name: 'items', type: 'Integer', length: 1},
          {name: 'net', type: 'Decimal', length: 5, scale: 2, padding: '0'}]},
        {name: 'end', prefix: 'E', fields: [
          {name: 'batches', start: 2, type: 'Integer', length: 1},
          {name: 'hash', type: 'Decimal', length: 3, scale: 2, padding: '0'}]},
        {name: 'remark', prefix: '*', fields: [{type: 'Filler', length: 1}]},
        {name: 'fill', prefix: '-', fields: [{type: 'Filler', length: 1}]}],
       structure: {
        header: 'top',
        body: [{group: 'batch', min: 1, max: 3, header: 'open', trailer: 'close',
          body: [{group: 'payment', header: 'item', body: [{record: 'note', max: 2}]}],
          totals: [
            {field: 'close.id', sameAs: 'open.id'},
            {field: 'close.items', count: 'item'},
            {field: 'close.net', sum: 'item.amount', where: {field: 'side', is: 'C'},
             minus: {sum: 'item.amount', where: {field: 'side', isNot: 'C'}}}]}],
        trailer: 'end',
        anywhere: 'remark',
        blocks: {size: 4, filler: 'fill'},
        totals: [
          {field: 'top.lines', count: ['item', 'note']},
          {field: 'end.batches', count: 'batch'},
          {field: 'end.hash', sum: 'item.amount', lastDigits: 3}]}}
      """;
  static final Schema SCHEMA = Schema.parse(JSON);
  static final String GOOD = "F04 B1 IC0950 Na ID0100 C1200850 * B2 IC0001 C2100001 E2051 -";

  private static Outcome read(String records) throws IOException {
    return Outcome.of(SCHEMA, records.replace(' ', '\n').replace('_', ' '));
  }

  @Test
  void aSoundFilePasses() throws IOException {
    Outcome outcome = read(GOOD);
    assertThat(outcome.problems()).isEmpty();
    assertThat(outcome.records()).hasSize(12);
    assertThat(outcome.verdict().passed()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          C1200850 | C1300850 | 6 !wrong-total: field "items" states 3, but the count of item is 2
          C1200850 | C1200851 | 6 !wrong-total: field "net" states 8.51, but the sum of item.amount where the condition holds, minus the sum of item.amount where the condition holds is 8.50
          C1200850 | C1_00850 | 6 !wrong-total: field "items" is blank, but the count of item is 2
          C1200850 | C7200850 | 6 !wrong-total: field "id" states "7", but open.id is "1"
          E2051    | E2052    | 11 !wrong-total: field "hash" states 0.52, but the sum of item.amount, last 3 digits is 0.51
          E2051    | E5051    | 11 !wrong-total: field "batches" states 5, but the count of batch is 2
          F04      | F05      | 1 !wrong-total: field "lines" states 5, but the count of item, note is 4
          F04      | *        | 2 !missing-record: expected top before this open
          C1200850 | *        | 8 !missing-record: expected close before this open
          E2051 -  | *        | 12 !missing-record: the file ends too soon; expected end
          -        | - E2051  | 13 !out-of-order: end cannot follow fill
          """)
  void oneFaultGivesOneProblemAndLosesNoRecord(String good, String bad, String problem)
      throws IOException {
    String file = GOOD.replace(good, bad);
    Outcome outcome = read(file);
    assertThat(outcome.problems()).containsExactly(problem);
    assertThat(outcome.records()).hasSameSizeAs(file.split(" ", -1));
    assertThat(outcome.verdict().passed()).isFalse();
  }

  @Test
  void aFileCutBetweenAnyTwoRecordsFails() throws IOException {
    for (int cut = GOOD.lastIndexOf(" E"); cut > 0; cut = GOOD.lastIndexOf(' ', cut - 1)) {
      assertThat(read(GOOD.substring(0, cut)).verdict().orderProblems()).isEqualTo(1);
    }
    assertThat(read("").problems())
        .containsExactly(
            "1 !missing-record: the file ends too soon; expected top, then batch, then end");
  }

  @Test
  void leastAndGreatestCountsAreHeld() throws IOException {
    assertThat(read("F05 B1 IC0000 Na Nb Nc Nd C1100000 E1000").problems())
        .containsExactly("6 !out-of-order: the payment may have no more than 2 of note");
    Schema two = Schema.parse(JSON.replace("min: 1", "min: 2"));
    assertThat(Outcome.of(two, "F00\nB1\nC1000000\nE1000").problems())
        .containsExactly("4 !missing-record: the file has 1 of batch, and needs at least 2");
  }

  @Test
  void theChildrenOfARejectedParentAreProblems() throws IOException {
    Outcome outcome = read(GOOD.replace("B1", "Bx"));
    assertThat(outcome.problems())
        .hasSize(5)
        .contains("4 !orphan: note is left out: its parent, the open on line 2, was rejected");
    assertThat(outcome.records()).contains("8 open 2", "9 item C 0.01");
    assertThat(outcome.verdict().passed()).isTrue();
  }

  @Test
  void theChildrenOfAnUnknownRecordDoNotAttachToTheParentBeforeIt() throws IOException {
    Outcome outcome = read("F03 B1 IC0000 ?C0000 Na IC0000 C1200000 E1000");
    assertThat(outcome.problems())
        .hasSize(2)
        .endsWith("5 !orphan: note is left out: the unknown record on line 4 may be its parent");
    assertThat(outcome.records()).contains("6 item C 0.00");
  }

  @Test
  void theChildrenOfAMissingParentAreProblems() throws IOException {
    assertThat(read(GOOD.replace("B2", "*")).problems())
        .containsExactly(
            "9 !orphan: item is left out: its open is missing",
            "9 !missing-record: expected open before this item",
            "10 !orphan: close is left out: its open is missing");
  }

  @Test
  void aParentThatTheClassRefusesHasNoChildren() throws IOException {
    record Open(int id) {}
    List<Code> codes = new ArrayList<>();
    byte[] file = "F01\nB \nIC0000\nC 100000\nE1000\n".getBytes(UTF_8);
    try (var records =
        Platen.reader(SCHEMA)
            .as(Object.class, Map.of("open", Open.class))
            .policy(Policy.controlled(problem -> codes.add(problem.code())))
            .open(new ByteArrayInputStream(file))) {
      assertThat(records.stream().count()).isEqualTo(2);
    }
    assertThat(codes).containsExactly(Code.UNBINDABLE, Code.ORPHAN, Code.ORPHAN);
  }

  @Test
  void aTotalWithAnUnreadableValueInItNeverPasses() throws IOException {
    assertThat(read("F01 B1 ICxxxx C1100000 E1000").problems())
        .hasSize(3)
        .last()
        .asString()
        .endsWith("is 0.00, with 1 unreadable left out");
  }

  @Test
  void sumsDoNotOverflow() throws IOException {
    Schema wide =
        Schema.parse(
            """
            {records: [
              {name: 'sum', prefix: 'S', fields: [{name: 'n', start: 2, type: 'Decimal', length: 22}]},
              {name: 'part', fields: [{name: 'n', type: 'Decimal', length: 19}]}],
             structure: {body: 'part', trailer: 'sum', totals: {field: 'sum.n', sum: 'part.n'}}}
            """);
    String parts = "9000000000000000000\n".repeat(3) + "                0.5\n";
    assertThat(Outcome.of(wide, parts + "S27000000000000000000.5").problems()).isEmpty();
    assertThat(Outcome.of(wide, parts + "S27000000000000000000.4").problems()).hasSize(1);
  }

  @Test
  void thePlaceTellsLikeRecordsApartButHidesNoMisplacedHeader() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {records: [
              {name: 'mark', prefix: '#', fields: [{type: 'Filler', length: 1}]},
              {name: 'title', fields: [{name: 's', type: 'String', length: 1}]},
              {name: 'line', fields: [{name: 's', type: 'String', length: 1}]}],
             structure: {header: 'mark', body: [{record: 'title', min: 1, max: 1}, 'line']}}
            """);
    assertThat(Outcome.of(schema, "#\na\nb\n#\n").events())
        .startsWith(
            "1 mark",
            "2 title a",
            "3 line b",
            "4 mark",
            "4 !out-of-order: mark cannot follow line");
  }

  @Test
  void allMistakesAreNamed() {
    String wrong =
        JSON.replace("anywhere: 'remark',", "")
            .replace("count: 'batch'", "count: 'bacth'")
            .replace("'end.hash', sum: 'item.amount'", "'end.hash', sum: 'item.side'")
            .replace("field: 'close.items'", "field: 'end.batches'");
    assertThatThrownBy(() -> Schema.parse(wrong))
        .hasMessageContainingAll(
            "remark has no place",
            "did you mean \"batch\"",
            "item.side must be a Decimal or a whole number",
            "end has no place in the batch");
  }
}
