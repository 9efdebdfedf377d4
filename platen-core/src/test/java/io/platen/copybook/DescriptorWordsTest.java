package io.platen.copybook;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.Platen;
import io.platen.read.Position;
import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DescriptorWordsTest {
  private static String schema(String framing) {
    return "{'charset':'IBM037','framing':'%s','fields':[{'name':'t','type':'String','length':'rest'}]}"
        .formatted(framing)
        .replace('\'', '"');
  }

  @Test
  void joinsSpannedRecordsAcrossPlainAndExtendedBlocks() {
    String data =
        "000F0000 00050000 'a' 00060100 'bc' 80000009 00050300 'd' 000D0000 00050200 'e' 00040000";
    assertThat(Reading.of(schema("bdw"), data).lines())
        .containsExactly("{t=a}", "{t=bcde}", "{t=null}");
  }

  @ParameterizedTest
  @CsvSource({
    "rdw,00030000C1C1,X'00030000'",
    "rdw,00050001C1,X'00050001'",
    "rdw,00050400C1,X'00050400'",
    "rdw,00050200C1,out of order",
    "rdw,00050100C100050000C1,out of order",
    "rdw,00050100C1,within a spanned record",
    "rdw,0005,within a descriptor word",
    "bdw,00070000000400,X'00070000'",
    "bdw,0009000000060000C1C1,past the end of its block"
  })
  void anImpossibleWordEndsTheFileWithOneProblem(String framing, String data, String cause) {
    String good = (framing.equals("bdw") ? "00090000" : "") + "00050000 'a'";
    Reading reading = Reading.of(schema(framing), good + data);
    assertThat(reading.records()).hasSize(1);
    assertThat(reading.problems()).singleElement().asString().contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "bdw|00070000|\"rdw\"",
        "rdw|00030000|{\"headerSize\": 4, \"lengthSize\": 2}",
        "rdw|00000300|\"lengthStart\": 3, \"byteOrder\": \"little\"}",
        "rdw|07000000|\"byteOrder\": \"little\", \"includesHeader\": true}",
        "rdw|0003|{\"headerSize\": 2, \"lengthSize\": 2}",
        "rdw|000B000000070000|\"bdw\""
      })
  void namesTheVariantThatWouldFit(String framing, String header, String variant) {
    String schema = Copybook.of("01 R PIC XXX.").framing(framing).toSchemaJson();
    assertThat(Reading.of(schema, (header + "'abc'").repeat(5)).problems().get(0).reason())
        .contains(variant);
  }

  @Test
  void saysSoWhenAFileHasLostItsDescriptorWords() {
    assertThat(Reading.of(schema("rdw"), "'ABCDEFGH'").problems())
        .singleElement()
        .asString()
        .contains("X'C1C2C3C4'", "\"fixed\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rdw", "bdw"})
  void resumesAfterEveryRecordOfASpannedFile(String framing, @TempDir Path folder)
      throws IOException {
    var random = new Random(5);
    List<Object> expected = new ArrayList<>();
    var file = new StringBuilder();
    var block = new StringBuilder();
    for (int i = 0; i < 60; i++) {
      int segments = 1 + random.nextInt(3);
      int size = 1 + random.nextInt(9);
      expected.add(Integer.toString(i % 10).repeat(segments * size));
      for (int s = 0; s < segments; s++) {
        int code = (s > 0 ? 2 : 0) + (s < segments - 1 ? 1 : 0);
        block.append("%04x%02x00".formatted(size + 4, code)).append(("f" + i % 10).repeat(size));
        if (random.nextInt(3) == 0 || i == 59) {
          file.append(framing.equals("bdw") ? "%04x0000".formatted(block.length() / 2 + 4) : "")
              .append(block);
          block.setLength(0);
        }
      }
    }
    Path path = Files.write(folder.resolve("data"), HexFormat.of().parseHex(file));
    var reader = Platen.reader(Schema.parse(schema(framing)));
    List<Object> found = new ArrayList<>();
    Position position = Position.START;
    while (found.size() < expected.size()) {
      try (var records = reader.from(position).open(path)) {
        found.add(records.read().get("t"));
        position = records.position();
      }
    }
    assertThat(found).isEqualTo(expected);
  }
}
