package io.platen.copybook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedefinesTest {
  private static final String PARTY =
      """
      01 R.
         05 KIND PIC X.
            88 IS-PERSON VALUE 'P' 'Q'.
            88 IS-FIRM VALUE 'F'.
         05 PERSON.
            10 AGE PIC 9(3) COMP-3.
         05 FIRM REDEFINES PERSON.
            10 FORM PIC X.
            10 CODE-X PIC XX.
            10 CODE-N REDEFINES CODE-X PIC 99.
      """;

  @Test
  void textHoldsTheBytesOfANumericViewInEitherOrder() {
    assertThat(Reading.of("01 R. 05 T PIC XXX. 05 N REDEFINES T PIC 999.", "'012N/A'").lines())
        .containsExactly("{T=012, N=12}", "{T=N/A, N=null}");
    assertThat(Reading.of("01 R. 05 N PIC 999. 05 T REDEFINES N PIC XXX.", "'N/A'").lines())
        .containsExactly("{N=null, T=N/A}");
  }

  @Test
  void aDigitThatNoAlternativeAllowsIsAProblem() {
    String copybook = "01 R. 05 D PIC 9(4). 05 FILLER REDEFINES D. 10 M PIC 99. 10 FILLER PIC XX.";
    assertThat(Reading.of(copybook, "'01021?02'").lines())
        .containsExactly("{D=102, M=1}", "2: field \"D\" is not an Integer: \"X'F16FF0F2'\"");
  }

  @Test
  void bytesAreKeptWhereNoAlternativeCanHoldThemAll() {
    assertThat(Reading.of("01 R. 05 P PIC S9(3) COMP-3. 05 T REDEFINES P PIC XX.", "'AB'").lines())
        .containsExactly("{P=null, T=AB, P_RAW=c1c2}");
    assertThat(
            Reading.of("01 R. 05 T PIC X. 05 N REDEFINES T PIC 999. 05 Z PIC X.", "' 1?z'").lines())
        .containsExactly("{T=null, N=null, T_RAW= 1?, Z=z}");
  }

  @Test
  void aRedefinedFillerLeavesTheOtherAlternativeChecked() {
    assertThat(
            Reading.of(
                    "01 R. 05 FILLER PIC XXX. 05 N REDEFINES FILLER PIC 99. 05 Z PIC X.",
                    "'12.z1?.z'")
                .lines())
        .containsExactly("{N=12, Z=z}", "2: field \"N\" is not an Integer: \"X'F16F'\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "KIND: P|Q=PERSON, F=FIRM",
        "kind:'P'=person,X'D8'=R.PERSON,F=firm",
        "IS-PERSON=PERSON, IS_FIRM=FIRM",
        "KIND: *=FIRM, IS-PERSON=PERSON"
      })
  void aValueSelectsAnAlternativeWhichIsThenChecked(String selection) {
    String data = "'P' 042F 'x' 'FS07' 'Q' 0A2F 'x'";
    assertThat(Reading.of(Copybook.of(PARTY).select(selection).toSchemaJson(), data).lines())
        .containsExactly(
            "{_record=PERSON, KIND=P, PERSON={AGE=42}}",
            "{_record=FIRM, KIND=F, FIRM={FORM=S, CODE_X=07, CODE_N=7}}",
            "3: field \"PERSON.AGE\" has a packed digit above 9: \"X'0A2F'\"");
  }

  @Test
  void selectionsNestAndMayStandInTheCopybook() {
    String copybook =
        PARTY + "* platen: select FORM: N=CODE-N\n* platen: select KIND: F=FIRM, *=PERSON\n";
    assertThat(Reading.of(copybook, "'FN07FSab'").lines())
        .containsExactly(
            "{_record=FIRM__CODE_N, KIND=F, FIRM={FORM=N, CODE_N=7}}",
            "{_record=FIRM, KIND=F, FIRM={FORM=S, CODE_X=ab, CODE_N=null}}");
  }

  @Test
  void aNameAloneAlwaysSelects() {
    assertThat(
            Reading.of(Copybook.of(PARTY).select("PERSON").toSchemaJson(), "'?' 007F 00").lines())
        .containsExactly("{KIND=?, PERSON={AGE=7}}");
  }

  @Test
  void aValueThatSelectsNothingIsAProblem() {
    String schema = Copybook.of(PARTY).select("KIND: F=FIRM").toSchemaJson();
    assertThat(Reading.of(schema, "'Xabc'").lines())
        .singleElement()
        .asString()
        .contains("no record type");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "PIC 99|7|F0F7",
        "PIC S99|7|F0C7",
        "PIC S99|7|F0F7",
        "PIC S99|-7|F0D7",
        "PIC S9 LEADING SEPARATE|-7|60F7",
        "PIC S999 COMP-3|7|007C",
        "PIC 999 COMP-3|7|007F",
        "PIC S9(4) COMP|-2|FFFE",
        "PIC XX|A|C140",
        "PIC XX|A|C100",
        "PIC XX|HIGH-VALUES|FFFF"
      })
  void selectsByAFieldOfAnyStorage(String clauses, String value, String hex) {
    String copybook = "01 R. 05 K " + clauses + ". 05 A PIC X. 05 B REDEFINES A PIC X.";
    String schema = Copybook.of(copybook).select("K: " + value + "=B, *=A").toSchemaJson();
    assertThat(Reading.of(schema, hex + "'x'").records())
        .singleElement()
        .extracting(r -> r.get("B"))
        .isEqualTo("x");
  }

  @Test
  void severalRecordsAreSelectedByTheirValuesOrByAFieldOfEach() {
    String copybook =
        "01 HEAD. 05 K PIC X VALUE 'H'. 05 D PIC 9(3). 01 ROW. 05 K PIC X VALUE 'D'. 05 Q PIC 9.";
    String[] both = {"{_record=HEAD, K=H, D=123}", "{_record=ROW, K=D, Q=4}"};
    assertThat(Reading.of(copybook, "'H123D4  '").lines()).containsExactly(both);
    String variable =
        Copybook.of(copybook.replaceAll(" VALUE '.'", ""))
            .framing("rdw")
            .select("K: H=HEAD, D=ROW")
            .toSchemaJson();
    assertThat(Reading.of(variable, "00080000 'H123' 00060000 'D4'").lines()).containsExactly(both);
  }

  @Test
  void aShortAlternativeIsGoodThoughNothingSelectsIt() {
    String copybook =
        "* platen: framing rdw\n01 R. 05 A. 10 N PIC 9(9) COMP. 05 B REDEFINES A PIC XX.";
    assertThat(Reading.of(copybook, "00080000 00000007 00060000 'ab'").lines())
        .containsExactly("{A={N=7}, B=null, A_RAW=00000007}", "{A={N=null}, B=ab, A_RAW=8182}");
  }

  @Test
  void aVariableRecordMayEndWithItsAlternativeButNoEarlier() {
    String schema =
        Copybook.of(PARTY).framing("rdw").select("KIND: P=PERSON, F=FIRM").toSchemaJson();
    Reading reading = Reading.of(schema, "00070000 'P' 001F 00080000 'P' 002F 40 00070000 'FS0'");
    assertThat(reading.records()).hasSize(2);
    assertThat(reading.problems()).extracting(problem -> problem.line()).containsExactly(3L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "KIND: P=NOBODY;NOBODY is not in the copybook",
        "KIND: P=FORM;neither redefines",
        "KIND: PP=PERSON;cannot hold PP",
        "KIND: P=PERSON, P=FIRM;same value",
        "KIND=P;not in the copybook",
        "P=PERSON;no level 88 name",
        "KIND: PERSON;FIELD: VALUE=ITEM"
      })
  void refusesAWrongSelection(String selection, String cause) {
    assertThatThrownBy(() -> Copybook.of(PARTY).select(selection).toSchemaJson())
        .hasMessageContaining(cause);
  }
}
