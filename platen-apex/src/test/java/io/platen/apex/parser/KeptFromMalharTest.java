package io.platen.apex.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.datatorrent.api.Operator.ActivationListener;
import com.datatorrent.lib.parser.Parser;
import com.datatorrent.lib.util.KeyValPair;
import io.platen.apex.FixedWidthParser;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What an application that was written for Malhar's parser may rely on. */
class KeptFromMalharTest {
  private static final String ITEM =
      Rig.schema("{name:'name',type:'String',length:4},{name:'qty',type:'Integer',length:3}");

  public static class Item {
    public String name = "none";
    public int qty = 7;
    public String extra = "mine";
  }

  public static class FluentItem {
    private String name;
    private int qty;

    public FluentItem setName(String name) {
      this.name = name;
      return this;
    }

    public void setQty(int qty) {
      this.qty = qty;
    }

    @Override
    public String toString() {
      return name + qty;
    }
  }

  public static class NameOnly {
    public String name;
  }

  record ItemRecord(String name, int qty) {}

  private final Rig rig = Rig.of(ITEM, Item.class);

  static Date day(int year, int month, int day) {
    return Date.from(
        LocalDate.of(year, month, day).atStartOfDay(ZoneId.systemDefault()).toInstant());
  }

  @Test
  void hasMalharsSupertypes() {
    Parser<byte[], KeyValPair<String, String>> parser = rig.parser;
    assertThat(parser).isInstanceOf(ActivationListener.class);
  }

  @Test
  void emitsAHashMapAndThenTheObject() {
    List<Object> emitted = new ArrayList<>();
    rig.parser.out.setSink(Rig.sink(emitted::add));
    rig.parser.parsedOutput.setSink(Rig.sink(emitted::add));
    rig.send("nut  12");
    assertThat(emitted).hasExactlyElementsOfTypes(HashMap.class, Item.class);
  }

  @Test
  void everyOutputIsOptional() {
    var parser = new FixedWidthParser();
    parser.setJsonSchema(ITEM);
    parser.setClazz(Item.class);
    parser.setup(null);
    parser.activate(null);
    parser.in.process(new byte[] {'n', 'u', 't', ' ', ' ', '1', '2'});
    parser.in.process(new byte[] {'?'});
    assertThat(parser.getIncomingTuplesCount()).isEqualTo(2);
    assertThat(parser.getErrorTupleCount()).isEqualTo(1);
    assertThat(parser.getEmittedObjectCount()).isZero();
  }

  @Test
  void propertiesMayChangeAfterSetUp() {
    rig.parser.setHeader("NAMEQTY");
    assertThat(rig.reason("NAMEQTY")).startsWith("Blank/header tuple");
    rig.parser.setClazz(null);
    assertThat(rig.map("nut  12")).containsEntry("qty", 12);
    assertThat(rig.objects).isEmpty();
    assertThat(rig.parser.getJsonSchema()).isEqualTo(ITEM);
    assertThat(rig.parser.getHeader()).isEqualTo("NAMEQTY");
  }

  @Test
  void metricsCountOneWindow() {
    rig.send("nut  12").send("bolt  1").send("bad");
    assertThat(metrics()).containsExactly(3L, 2L, 2L, 1L);
    rig.parser.endWindow();
    rig.parser.beginWindow(1);
    assertThat(metrics()).containsOnly(0L);
  }

  private List<Long> metrics() {
    FixedWidthParser parser = rig.parser;
    return List.of(
        parser.getIncomingTuplesCount(),
        parser.getEmittedObjectCount(),
        parser.getParsedOutputCount(),
        parser.getErrorTupleCount());
  }

  @Test
  void looseJsonLoads() {
    assertThat(Rig.of("{fields:[{name:'v',type:'Long',length:'2',},],}", null).value("42"))
        .isEqualTo(42L);
  }

  @Test
  void aBlankFieldIsNullInTheMapAndLeavesTheMemberAlone() {
    assertThat(rig.map("nut    ")).containsOnly(entry("name", "nut"), entry("qty", null));
    assertThat(((Item) rig.object("nut    ")).qty).isEqualTo(7);
    assertThat(((Item) rig.object("     12")).name).isEqualTo("none");
  }

  @Test
  void aNullMarkerOrAJavaRecordGetsNoSuchFavour() {
    String marked = ITEM.replace("length:3", "length:3,nullValue:'n/a'");
    assertThat(Rig.of(marked, Item.class).reason("nut n/a")).contains("\"qty\"");
    assertThat(Rig.of(ITEM, ItemRecord.class).reason("nut    ")).contains("\"qty\"");
  }

  @Test
  void reasonsStartWithMalharsWords() {
    assertThat(rig.send((byte[]) null).reason()).isEqualTo("Blank/null tuple");
    assertThat(rig.errors.get(0).getKey()).isNull();
    assertThat(rig.reason("")).startsWith("Blank/header tuple");
    assertThat(rig.reason("       ")).startsWith("Blank/header tuple");
    assertThat(rig.reason(" \t\r")).startsWith("Blank/header tuple");
    assertThat(rig.reason("nut 1"))
        .startsWith("Record length mis-match/shorter tuple: record is 5 characters, expected 7");
    assertThat(rig.reason("nut  123"))
        .startsWith("Record length mis-match/longer tuple: record is 8 characters, expected 7");
  }

  @Test
  void numbers() {
    assertThat(Rig.field("type:'Integer',length:2").value("+5")).isEqualTo(5);
    assertThat(Rig.field("type:'Integer',length:3,padding:'0'").value("0-5")).isEqualTo(-5);
    Rig doubles = Rig.field("type:'Double',length:3");
    assertThat(doubles.value(".5 ")).isEqualTo(0.5);
    assertThat(doubles.value("1e5")).isEqualTo(100_000.0);
    assertThat(doubles.value("NaN")).isEqualTo(Double.NaN);
  }

  @Test
  void dates() {
    assertThat(Rig.field("type:'Date',length:10,format:'dd/MM/yyyy'").value("1/2/2020  "))
        .isEqualTo(day(2020, 2, 1));
    assertThat(Rig.field("type:'Date',length:11,format:'dd-MMM-yyyy'").value("01-fEB-2020"))
        .isEqualTo(day(2020, 2, 1));
  }

  @Test
  void bindsFieldsAndSettersAndLeavesOtherMembersAlone() {
    assertThat(rig.object("nut  12"))
        .extracting("name", "qty", "extra")
        .containsExactly("nut", 12, "mine");
    assertThat(Rig.of(ITEM, FluentItem.class).object("nut  12")).hasToString("nut12");
  }

  @Test
  void aMissingMemberFailsAtStartUp() {
    assertThatThrownBy(() -> Rig.of(ITEM, NameOnly.class)).hasMessageContaining("\"qty\"");
  }
}
