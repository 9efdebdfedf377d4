package io.platen.setup;

import static io.platen.setup.SetupCases.read;
import static io.platen.setup.SetupCases.refused;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for every language. */
class SetupFileTest {
  private static final List<String> ALIKE =
      List.of(
          "* PICTURE X;\ndata d;\n input a $ 1-2\n b 3-5 .1;\n",
          "* PICTURE X.\nDATA LIST /\n a 1-2 (A)\n b 3-5 (1).\n",
          "dictionary {\n str2 a %2s\n b %3.1f \"PICTURE X\"\n}\n",
          "* PICTURE X\ninfix str a 1-2 ///\n b 3-5 using d\nreplace b = b / 10\n",
          """
          <codeBook>
          <dataDscr><var name='a'><location StartPos='1' width='2'/><varFormat type='character'/></var>
          <var name='b' dcml='1'><location StartPos='3' width='3'/></var></dataDscr></codeBook>
          """);

  @TempDir Path folder;

  @Test
  void eachIsReadHoweverItWasSaved() {
    for (String setup : ALIKE) {
      for (String saved :
          List.of(
              "\ufeff" + setup.replace("\n", "\r\n") + "\u001a",
              setup.replace('\n', '\r'),
              "\n\n" + setup.replace("\n", "  \n").replace("\n ", "\n\t"),
              setup.replace("\n ", "\n\u00a0").strip())) {
        assertThat(read(saved, "07123\n")).as(saved).containsExactly("a=07 b=12.3");
      }
    }
  }

  @Test
  void aRecordOfSeveralLines() {
    for (String setup :
        List.of(
            "input a 1-2 / b $ 2-3 #3;",
            "input a 2.; input +1 b $2.; input;",
            "DATA LIST RECORDS=3 /1 a 1-2 /2 b 2-3 (A).",
            "DATA LIST / a b (F2, /, 1X, A2) /.",
            "GET DATA /ARRANGEMENT=FIXED /FIXCASE=3 /VARIABLES= /1 a 0-1 F2.0 /2 b 1-2 A2.",
            "dictionary {\n _lines(3) a %2f _line(2) _skip str2 b %2s }",
            "infix 3 lines 1: a 1-2 2: str b 2-3 using d",
            """
            <codeBook><fileDscr><fileTxt><dimensns><recPrCas>3</recPrCas></dimensns></fileTxt></fileDscr>
            <dataDscr><var name='a'><location StartPos='1' width='2'/></var><var name='b'>
            <location StartPos='2' width='2' RecSegNo='2'/><varFormat type='character'/></var></dataDscr></codeBook>
            """)) {
      assertThat(read(setup, "12rest\n-xy-\nunread\n 3\n\n-\n"))
          .as(setup)
          .containsExactly("a=12 b=xy", "a=3 b=null");
    }
  }

  @Test
  void recordsWithNoLineEnds() {
    for (String setup :
        List.of(
            "infile d recfm=f lrecl=3; input a 1-2;",
            "FILE HANDLE d /MODE=IMAGE /LRECL=3.\nDATA LIST FILE=d / a 1-2.",
            "dictionary { _lrecl(3) a %2f }")) {
      assertThat(read(setup, "12-34-")).as(setup).containsExactly("a=12", "a=34");
    }
  }

  @Test
  void theEndingDecidesWhereTheTextDoesNot() throws IOException {
    String both = "/*\nDATA LIST was its source. */\ninput a 1;";
    refused(both, "setup file (.sas");
    Schema schema = Schema.load(Files.writeString(folder.resolve("A.SAS"), both));
    assertThat(read(schema, new byte[] {'1'})).containsExactly("a=1");
  }

  @Test
  void charsetsOfTheDataAndOfTheSetupFile() throws IOException {
    String setup =
        "* platen: charset ISO-8859-1.\n* São Paulo.\nDATA LIST / a 1-3 (A) b 4.\nVALUE LABELS b 1 'Não'.";
    Schema latin = Schema.load(Files.writeString(folder.resolve("a.sps"), setup, ISO_8859_1));
    assertThat(read(latin, "São1".getBytes(ISO_8859_1))).containsExactly("a=São b=1");
    assertThatThrownBy(latin::withLabels).hasMessageContaining("UTF-8");
    assertThatThrownBy(() -> Schema.load(Files.writeString(folder.resolve("b.sps"), setup, UTF_16)))
        .hasMessageContaining("UTF-8");
    String xml = "<?xml version='1.0' encoding='ISO-8859-1'?>" + ALIKE.get(4).replace("'a'", "'ã'");
    Schema declared = Schema.load(Files.writeString(folder.resolve("c.xml"), xml, ISO_8859_1));
    assertThat(declared.types().get(0).leaf(0).path()).isEqualTo("ã");
  }

  @Test
  void limits() {
    refused("input (a1-a9999999) (1.);", "line 1", "100,000");
    refused("input (a1-a9) (9999999*1.);", "line 1", "2,000,000");
    refused("input " + "a".repeat(300) + " 1;", "256");
    refused("<codeBook>" + "<a/>".repeat(500_000), "500,000");
    refused("input a 1-2000000;", "line 1", "1,048,576");
    refused("input a 1 @;" + "if a = 1 then ".repeat(10_000) + ";", "50 levels");
    refused("DATA LIST / a " + "(".repeat(10_000), "50 levels");
    refused("DATA LIST / a (9999(9999(9999X))).", "2,000,000");
    refused("<codeBook>" + "<a>".repeat(10_000), "50 levels");
    refused(
        "proc format; value f 1='"
            + "x".repeat(100_000)
            + "';\ndata d; input (a1-a999) (1.); format a1-a999 f.;",
        "10 MB");
  }
}
