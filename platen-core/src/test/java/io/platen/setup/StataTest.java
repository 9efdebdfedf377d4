package io.platen.setup;

import static io.platen.setup.SetupCases.description;
import static io.platen.setup.SetupCases.read;
import static io.platen.setup.SetupCases.refused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StataTest {
  @Test
  void aDictionaryAndTheDoFileAfterIt() {
    String setup =
        """
        infile dictionary using c:\\data\\d.raw {
        * The user's comment
          _column(1) str3 code %3s "A "coded" name"
          _column(4) double price %5.2f "Price"
          _skip(1) byte size:sizes %1f
        }
        infile using d.dct, clear
        label define sizes 1 "Small" .a "None" 2 Large
        """;
    assertThat(read(setup, "00700150-2\n")).containsExactly("code=007 price=1.50 size=Large");
    assertThat(description(setup, "code")).isEqualTo("A \"coded\" name");
  }

  @Test
  void infixWithImpliedDecimals() {
    String setup =
        """
        quietly infix  /// two
          str id 1-2 double w 3-6 ///
          byte A 7 using `"d.dat"'
        replace w = w / 100 // implied
        replace A = A / 10 if w > 1
        keep if A == 1
        #delimit ;
        * a comment
          of two lines;
        label define a_lbl 1 `"Said "yes""'
          2 "No"; /* a /* nested */ comment */
        label values A a_lbl; label var w "Weight";
        """;
    assertThat(read(setup, "0112341\n02   .3\n"))
        .containsExactly("id=01 w=12.34 A=Said \"yes\"", "id=02 w=null A=3");
    assertThat(read(setup, "0112.51\n")).containsExactly("BAD_NUMBER");
    assertThat(description(setup, "w")).isEqualTo("Weight");
  }

  @Test
  void kindsOfRecord() {
    String homes = "infix str k 1 rooms 2 using d\ngen _line_num = _n\ndrop if k != `\"H\"'\n";
    assertThat(read(homes + "clear\ninfix str k 1 age 2-3 using d if k == \"P\"\n", "H3\nP42\n"))
        .containsExactly("H: k=H rooms=3", "P: k=P age=42");
    assertThat(read(homes, "H3\nP42\n")).containsExactly("H: k=H rooms=3", "other: k=P");
  }

  @Test
  void whatCouldMoveAColumnIsRefusedWithItsLine() {
    refused("dictionary {\n int a %f\n}", "line 2", "width");
    refused("dictionary {\n int a %2f", "line 2", "\"}\"");
    refused("\ninfix a 1 `more' using d", "line 2", "\"`\"");
    refused("\ninfix using d.dct", "line 2", "another file");
    refused("infix a 1 using d\ninfix b 1 using d", "line 1", "which records");
    refused("infix a 1 using d\ninfix b 1 using e", "line 2", "second file");
  }

  @Test
  void impliedDecimalsInEverySpelling() {
    for (String value :
        List.of("w/100.0", "w * .01", "(w*0.010)", "w / 100 if w != .", "w/100 if !missing(w)")) {
      assertThat(read("infix w 1-4 using d\nreplace w = " + value, "1234\n"))
          .containsExactly("w=12.34");
    }
    for (String value : List.of("w * 100", "w / 200", "w / 100 + 1", "w / 100 if w < .5")) {
      assertThat(read("infix w 1-4 using d\nreplace w = " + value, "1234\n"))
          .containsExactly("w=1234");
    }
  }

  @Test
  void aDivisionIsOfTheKindsThatAreInMemory() {
    String homes = "infix str k 1 w 2-5 using d if k == \"H\"\n";
    String persons = homes.replace('H', 'P');
    String divide = "replace w = w / 100\n";
    String data = "H1234\nP1234\n";
    assertThat(read(homes + divide + persons + divide, data))
        .containsExactly("H: k=H w=12.34", "P: k=P w=12.34");
    assertThat(read(homes + divide + persons, data))
        .containsExactly("H: k=H w=12.34", "P: k=P w=1234");
    assertThat(read(homes + "save h\n" + persons + "append using h\n" + divide, data))
        .containsExactly("H: k=H w=12.34", "P: k=P w=12.34");
  }
}
