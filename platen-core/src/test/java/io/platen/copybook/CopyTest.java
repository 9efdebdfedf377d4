package io.platen.copybook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopyTest {
  @TempDir private Path dir;

  private Path save(String name, String text) throws IOException {
    Files.createDirectories(dir.resolve(name).resolveSibling(""));
    return Files.writeString(dir.resolve(name), text);
  }

  private List<String> fields(String copybook) throws IOException {
    Schema schema = Schema.parse(Schema.load(save("books/r.cpy", copybook)).json());
    return schema.types().get(0).leaves().stream()
        .map(leaf -> leaf.path() + ":" + leaf.length())
        .toList();
  }

  @Test
  void aMemberIsReadFromTheCopybooksFolderAndItsJsonStandsAlone() throws IOException {
    Path member = save("PART.cpy", "           05 :P:-CITY PIC X(4).\n");
    String json =
        Schema.load(
                save(
                    "r.cpy", "       01 R.\n           COPY PART REPLACING ==:P:== BY ==HOME==.\n"))
            .json();
    Files.delete(member);
    assertThat(Reading.of(json, "'OSLO'").lines()).containsExactly("{HOME_CITY=OSLO}");
  }

  @Test
  void replacingComparesTextWords() throws IOException {
    save(
        "books/m.cpy",
        "05 WS-A PIC X(LEN). 05 (T)-B PIC X. 05 :E:C PIC 9. 05 A-OLD PIC X. 05 A PIC X");
    assertThat(
            fields(
                """
      01 R. copy "m.cpy" suppress replacing LEN by 3, ==(T)== BY ==TAG== ==:E:== BY ====
         LEADING ==WS-== BY ==IN-== TRAILING ==-OLD== BY ==-NEW==
         ==A PIC X== BY ==Z PIC X(2). 05 Y PIC X==.
      05 LAST PIC X.
      """))
        .containsExactly("IN_A:3", "TAG_B:1", "C:1", "A_NEW:1", "Z:2", "Y:1", "LAST:1");
  }

  @Test
  void membersNestAndAnInnerReplacementComesFirst() throws IOException {
    save("books/LIB/IN.cbl", "05 A PIC X. 05 B PIC X.");
    save("books/OUT", "01 R. COPY IN OF LIB REPLACING A BY B.");
    assertThat(fields("COPY OUT REPLACING B BY C.")).containsExactly("B:1", "C:1");
    save("books/X", "05 A PIC X.");
    assertThat(fields("COPY X REPLACING A BY B.")).containsExactly("B:1");
  }

  @Test
  void noNameOrLinkLeadsOutOfTheFolders() throws IOException {
    Path other = save("other/X.cpy", "05 A PIC X.");
    save("books/r.cpy", "");
    Files.createSymbolicLink(dir.resolve("books/LINK.cpy"), other);
    for (String name : List.of("X", "'../other/X'", "'" + other + "'", "X OF '../other'", "LINK")) {
      assertThatThrownBy(() -> fields("01 R.\nCOPY " + name + "."), name)
          .hasMessageContainingAll("line 2", "--copy-dir");
    }
    assertThat(Copybook.of("01 R. COPY X.").copyFrom(dir.resolve("other")).toSchemaJson())
        .contains("\"A\"");
    assertThatThrownBy(() -> Schema.parse("01 R. COPY X."))
        .hasMessageContaining("needs the copybook's folder");
  }

  @Test
  void cyclesAndExplosionsAreRefused() throws IOException {
    save("books/A.cpy", "COPY B.");
    save("books/B.cpy", "COPY A.");
    assertThatThrownBy(() -> fields("COPY A.")).hasMessageContaining("copies itself");
    for (int i = 0; i < 12; i++) {
      save("books/M" + i, "COPY M%1$d. COPY M%1$d.".formatted(i + 1));
    }
    save("books/M12", "05 FILLER PIC X.");
    assertThatThrownBy(() -> fields("COPY M0.")).hasMessageContaining("1,000 members");
    save("books/BIG", "       W\n".repeat(2000));
    assertThatThrownBy(() -> fields("COPY BIG REPLACING W BY " + "V".repeat(6000) + "."))
        .hasMessageContaining("10 MB");
  }

  @Test
  void anEmptyMemberIsRefusedSinceTheLaterFieldsWouldMove() throws IOException {
    save("books/X", "");
    assertThatThrownBy(() -> fields("01 R. COPY X. 05 A PIC X."))
        .hasMessageContaining("is an empty file");
    save("books/X", "      * None yet.\n");
    assertThat(fields("01 R. COPY X. 05 A PIC X.")).containsExactly("A:1");
  }
}
