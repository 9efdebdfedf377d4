package io.platen.apex.parser;

import static io.platen.apex.parser.KeptFromMalharTest.day;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.platen.problem.ProblemException;
import io.platen.schema.SchemaException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where Malhar's parser is wrong. Its checkpoint and streams are tested on the engine. */
class CorrectedFromMalharTest {
  enum Gender {
    Male,
    Female
  }

  public static class Person {
    public long age;
  }

  public static class Employee extends Person {
    public Gender gender;
    String job;

    public void setOccupation(String occupation) {
      job = occupation;
    }
  }

  record Staff(String occupation, int age, Gender gender) {}

  public static class Mismatched {
    public int occupation;
    public int age;
    public String gender;
  }

  private static final String STAFF =
      Rig.schema(
          """
          {name:'Occupation',type:'String',length:'20',padding:'#',alignment:'left'},
          {name:'Age',type:'Integer',length:'2',padding:'$',alignment:'centre'},
          {name:'Gender',type:'String',length:'6',padding:'@',alignment:'right'}
          """);
  private static final String ENGINEER = "Engineer############30@@Male";

  @Test
  void mapsNeedNoClass() {
    assertThat(Rig.of(STAFF, null).map(ENGINEER))
        .containsOnly(entry("Occupation", "Engineer"), entry("Age", 30), entry("Gender", "Male"));
  }

  @Test
  void zeroPaddingChangesNoValue() {
    Rig numbers = Rig.field("type:'Integer',length:3,padding:'0'");
    for (int i = 0; i < 1000; i++) {
      assertThat(numbers.value(String.format(Locale.ROOT, "%03d", i))).isEqualTo(i);
    }
    assertThat(Rig.field("type:'Date',length:8,format:'yyyyMMdd',padding:'0'").value("20201010"))
        .isEqualTo(day(2020, 10, 10));
    assertThat(Rig.field("type:'String',length:4,padding:'0'").value("0120")).isEqualTo("0120");
    assertThat(Rig.field("type:'String',length:4,padding:'0',alignment:'right'").value("0120"))
        .isEqualTo("120");
  }

  @Test
  void theDefaultDateFormatHasAMonth() {
    assertThat(Rig.field("type:'Date',length:8").value("03/11/20")).isEqualTo(day(2020, 11, 3));
  }

  @Test
  void datesAreStrictAndTheirCenturyIsFixed() {
    Rig longYears = Rig.field("type:'Date',length:10,format:'dd/MM/yyyy'");
    assertThat(longYears.reason("1/2/2020xx")).contains("1/2/2020xx");
    assertThat(longYears.reason("01/02/20  ")).contains("01/02/20");
    Rig shortYears = Rig.field("type:'Date',length:8");
    assertThat(shortYears.value("01/01/50")).isEqualTo(day(1950, 1, 1));
    assertThat(shortYears.value("01/01/49")).isEqualTo(day(2049, 1, 1));
    assertThat(Rig.field("type:'Date',length:8,baseYear:1900").value("01/01/49"))
        .isEqualTo(day(1949, 1, 1));
  }

  @Test
  void onlyPositionsCount() {
    Rig rig =
        Rig.fields(
            "{name:'a',type:'String',length:2},{name:'b',type:'String',length:3,padding:'_'}");
    assertThat(rig.map("#1x__")).containsOnly(entry("a", "#1"), entry("b", "x"));
    assertThat(rig.map("\n1xyz")).containsOnly(entry("a", "\n1"), entry("b", "xyz"));
    assertThat(rig.map("a_x__")).containsOnly(entry("a", "a_"), entry("b", "x"));
  }

  @Test
  void takesHundredsOfFields() {
    assertThat(Rig.fields(manyFields(600)).map("7".repeat(600)))
        .hasSize(600)
        .containsEntry("f599", 7);
  }

  static String manyFields(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "{name:'f" + i + "',type:'Integer',length:1}")
        .collect(Collectors.joining(","));
  }

  @Test
  void aLeftAlignedTextKeepsItsLeadingPadding() {
    assertThat(Rig.field("type:'String',length:6,padding:'_'").value("__ab__")).isEqualTo("__ab");
  }

  @Test
  void theCharsetIsTheSchemasAndAnEmojiIsOneCharacter() {
    Rig utf8 = Rig.field("type:'String',length:3");
    assertThat(utf8.value("a\ud83d\ude00b")).isEqualTo("a\ud83d\ude00b");
    byte[] latin = "d\u00e9j".getBytes(ISO_8859_1);
    assertThat(utf8.send(latin).reason()).contains("not UTF-8", "\"charset\"");
    Rig declared =
        Rig.of("{charset:'ISO-8859-1',fields:[{name:'v',type:'String',length:3}]}", null);
    assertThat(declared.send(latin).maps.get(0)).containsEntry("v", "d\u00e9j");
  }

  @Test
  void theLocaleIsTheSchemas() {
    Locale machine = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertThat(Rig.field("type:'Date',length:11,format:'dd MMM yyyy'").value("01 Oct 2020"))
          .isEqualTo(day(2020, 10, 1));
    } finally {
      Locale.setDefault(machine);
    }
  }

  @Test
  void junkIsNoValue() {
    assertThat(Rig.field("type:'Character',length:3").reason("xyz")).contains("\"xyz\"");
    Rig doubles = Rig.field("type:'Double',length:5");
    for (String junk : new String[] {"1d   ", "0x1p3", "1e999"}) {
      assertThat(doubles.reason(junk)).contains(junk.strip());
    }
  }

  @Test
  void centerIsCentre() {
    assertThat(Rig.field("type:'String',length:4,padding:'_',alignment:'center'").value("_ab_"))
        .isEqualTo("ab");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{name:'v',type:'Date',length:8,format:'dd/mm/yy'}",
        "{name:'v',type:'Date',length:10,format:'YYYY-MM-dd'}",
        "{name:'v',type:'String',length:2,alignment:'banana'}",
        "{name:'v',type:'String',length:2,colour:'red'}",
        "{name:'v',type:'String',length:2},{name:'v',type:'String',length:2}",
        "{name:'v',type:'String',length:2.9}"
      })
  void aDoubtfulSchemaIsRefusedAtStartUp(String fields) {
    assertThatThrownBy(() -> Rig.fields(fields)).isInstanceOf(SchemaException.class);
  }

  @Test
  void aMissingBracketIsRefusedWithItsPlace() {
    assertThatThrownBy(() -> Rig.of(STAFF.replace("]", ""), null))
        .hasMessageContainingAll("line 4", "column");
  }

  @Test
  void aReasonGivesFieldColumnsTextAndCause() {
    assertThat(Rig.of(STAFF, null).reason(ENGINEER.replace("30", "3x")))
        .isEqualTo("columns 21-22: field \"Age\" is not an Integer: \"3x\"");
  }

  @Test
  void anExceptionDownstreamPropagates() {
    Rig rig = Rig.of(STAFF, Staff.class);
    var thrown = new IllegalStateException("full");
    rig.parser.out.setSink(
        Rig.sink(
            tuple -> {
              throw thrown;
            }));
    assertThatThrownBy(() -> rig.send(ENGINEER)).isSameAs(thrown);
    assertThat(rig.errors).isEmpty();
  }

  @Test
  void bindsInheritedAndSetterOnlyMembersEnumsAndRecordsAndWidens() {
    assertThat(Rig.of(STAFF, Employee.class).object(ENGINEER))
        .extracting("job", "age", "gender")
        .containsExactly("Engineer", 30L, Gender.Male);
    assertThat(Rig.of(STAFF, Staff.class).object(ENGINEER))
        .isEqualTo(new Staff("Engineer", 30, Gender.Male));
  }

  @Test
  void aMismatchFailsOnceAtStartUp() {
    assertThatThrownBy(() -> Rig.of(STAFF, Mismatched.class))
        .hasMessageContainingAll("Mismatched", "\"Occupation\"");
  }

  @Test
  void aRecordThatTheClassRefusesIsNotEmittedAsAMapEither() {
    assertThat(Rig.of(STAFF, Staff.class).reason(ENGINEER.replace("Male", "Mole")))
        .contains("\"Gender\"", "Mole");
  }

  @Test
  void equalTuplesTakeTheSamePartition() {
    var codec = Rig.of(STAFF, null).parser.in.getStreamCodec();
    assertThat(codec.getPartition(ENGINEER.getBytes(UTF_8)))
        .isEqualTo(codec.getPartition(ENGINEER.getBytes(UTF_8)));
  }

  @Test
  void aByteOrderMarkIsNoPartOfARecordOrHeader() {
    Rig rig = Rig.of(STAFF, null);
    rig.parser.setHeader("Occupation");
    assertThat(rig.map("\ufeff" + ENGINEER)).containsEntry("Occupation", "Engineer");
    assertThat(rig.reason("\ufeffOccupation")).contains("header");
    assertThat(rig.reason(ENGINEER + "\r")).contains("it still has its line end");
  }

  @Test
  void blanksAreThoseOfTheCharsetAndNeverBinaryValues() {
    Rig ebcdic = Rig.of("{charset:'IBM037',fields:[{name:'v',type:'String',length:2}]}", null);
    assertThat(ebcdic.send("  ".getBytes(Charset.forName("IBM037"))).reason()).contains("blank");
    Rig binary = Rig.field("type:'Integer',length:2,storage:'binary'");
    assertThat(binary.value("  ")).isEqualTo(0x2020);
  }

  @Test
  void convertAndProcessErrorTupleWork() {
    var parser = Rig.of(STAFF, Staff.class).parser;
    assertThat(parser.convert(ENGINEER.getBytes(UTF_8))).isInstanceOf(Staff.class);
    assertThat(parser.convert(new byte[0])).isNull();
    assertThat(parser.processErrorTuple("short".getBytes(UTF_8)).getValue()).contains("shorter");
  }

  @Test
  void thePolicyMayStopTheOperator() {
    Rig rig = Rig.of(STAFF, null);
    rig.parser.setHeader("title");
    rig.parser.setMaxErrors(1);
    rig.send("title").send("first");
    assertThatThrownBy(() -> rig.send("second"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("more than 1 bad records");
    rig.parser.setPolicy("Lenient");
    assertThat(rig.reason("third")).contains("shorter");
    Rig strict = Rig.of(STAFF, null);
    strict.parser.setPolicy("strict");
    assertThatThrownBy(() -> strict.send("first")).isInstanceOf(ProblemException.class);
  }
}
