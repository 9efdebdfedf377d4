package io.platen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WriteTest {
  private static final Path DATA = Path.of(System.getProperty("platen.data", "../../shared/data"));
  private static final String SALES =
      """
      {"fields": [{"name": "item", "type": "String", "length": 4},
        {"name": "price", "type": "Decimal", "length": 6, "scale": 3},
        {"name": "day", "type": "LocalDate", "length": 8, "format": "yyyyMMdd"}]}
      """;

  @TempDir Path directory;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  private Call csv(String text, String... options) throws IOException {
    var args =
        new ArrayList<Object>(
            List.of("write", "-s", file("s.json", SALES), file("in.csv", text.replace('~', '\n'))));
    args.addAll(List.of(options));
    return Call.of(args.toArray());
  }

  private void assertComesBack(Object schema, Path original) {
    for (String format : List.of("jsonl", "csv")) {
      Path open = directory.resolve("open." + format);
      Path again = directory.resolve("again");
      assertThat(Call.of("convert", "-s", schema, "-o", open, original).err())
          .matches("(platen: \\d+ CSV cells? got a leading apostrophe.*\n)?");
      assertThat(Call.of("write", "-s", schema, "-o", again, open).err()).isEmpty();
      assertThat(again).hasSameBinaryContentAs(original);
    }
  }

  @Test
  void isTheInverseOfConvert() throws IOException {
    assertComesBack(
        file("s.json", SALES),
        file(
            "sales",
            "=A1   150020200102\n'=A1     020200102\n                  \n\"a,b    -120200102\n"));
    String repeats =
        """
        {"records": [{"name": "a", "prefix": "A", "fields": [
            {"name": "n", "start": 2, "type": "Integer", "length": 1},
            {"name": "v", "type": "Integer", "length": 1, "occurs": {"dependsOn": "n", "max": 3}}]},
          {"name": "b", "prefix": "B", "fields": [{"name": "n", "start": 2, "type": "String", "length": 1}]}]}
        """;
    assertComesBack(file("r.json", repeats), file("repeats", "A27 \nBx\nA0\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "ghcn-daily, ghcn-daily/USC00411885.dly",
    "noaa-isd, noaa-isd/720538-00164-2021",
    "carddemo-overpunch/CVTRA06Y.cpy, carddemo-overpunch/AWS.M2.CARDDEMO.DALYTRAN.PS"
  })
  void reproducesPublicFiles(String schema, String file) {
    assumeTrue(Files.exists(DATA));
    assertComesBack(schema.contains("/") ? DATA.resolve(schema) : schema, DATA.resolve(file));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "item,price,day~ab,1.5,2020-01-02~",
        "\ufeffDay;ITEM;Price\r~2020/1/2;ab;1,5\r~;;\r~",
        "Sales of 2020,,~~item\tprice\tday\t~\"ab\"\t1.50\t2020-01-02 00:00:00\t",
        "item, price, day~ ~ ab, 1.5, 20200102~"
      })
  void takesCsvAsSpreadsheetsSaveIt(String text) throws IOException {
    assertThat(csv(text)).isEqualTo(new Call(0, "ab    150020200102\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      item,prize~ab,1            | did you mean "price"
      ab,1.5,2020-01-02          | no row at the top names the columns
      item;price~ab;1.500        | --decimal-separator
      item,day~ab,01/02/2020     | --date-format
      item,day~ab,31/01/2020     | --date-format
      item,price~ab,1.2E+2       | plain numbers
      item,price~ab              | expected 2
      item,price~"ab,1           | closing quote
      item,~ab,x                 | column 2 has no name
      item,price~a,1~b,2~Sum:,3  | looks like a total
      item,price~a,1~b,2~,3      | looks like a total
      """)
  void namesTheCauseWhereCsvIsInDoubt(String text, String words) throws IOException {
    Call call = csv(text);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains(words);
    assertThat(call.out()).doesNotContain("ab", "3000");
  }

  @Test
  void aRowIsATotalOnlyIfItAddsUpAndHoldsNothingElse() throws IOException {
    String rows = "item,price,day~a,1,2020-01-02~b,2,2020-01-02~";
    assertThat(csv(rows + "Sum,4,").out()).hasLineCount(3);
    assertThat(csv(rows + "c,3,").out()).hasLineCount(3);
    assertThat(csv(rows + "Sum,3,2020-01-02").out()).hasLineCount(3);
    assertThat(csv(rows + "Sum,3,", "--verbatim").out()).hasLineCount(3);
    Call subtotals = csv(rows + "Sum,3,~c,5,~Sum,5,~Sum,8,", "--errors=-");
    assertThat(subtotals.err()).contains("3 good records, 3 problems");
  }

  @Test
  void optionsSettleTheDoubt() throws IOException {
    Call call =
        csv("item;price;day~ab;1,500;1/2/2020", "--decimal-separator=,", "--date-format=M/d/yyyy");
    assertThat(call.out()).isEqualTo("ab    150020200102\n");
  }

  @Test
  void keepsBadLinesInTheErrorFile() throws IOException {
    Path errors = directory.resolve("errors");
    Path in = file("in", "{\"item\": \"abcde\"}\n{\"item\": \n{\"item\": \"ab\"}\n");
    Call call = Call.of("write", "-s", file("s.json", SALES), "--errors", errors, in);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).startsWith("ab  ").hasLineCount(1);
    assertThat(errors).content().hasLineCount(2).contains("too-wide", "\"line\":2", "bad-input");
  }

  @Test
  void completesANachaFileFromItsHeadersAndEntries() throws IOException {
    Path in =
        file(
            "in",
            """
            {"_record": "file_header", "priority": 1, "destination": "011000015", "origin": "123456789", "date": "2027-01-04", "id_modifier": "A", "record_size": 94, "blocking_factor": 10, "format": 1}
            {"_record": "batch_header", "service_class": 220, "company": "ACME", "company_id": "1234567890", "sec": "PPD", "description": "PAYROLL", "effective_date": "2027-01-05", "originator_status": 1, "odfi": "01100001", "batch_number": 1}
            {"_record": "entry", "transaction_code": 22, "rdfi": "02100002", "check_digit": 1, "account": "1", "amount": 12.5, "name": "A", "addenda_indicator": 0, "trace": "011000010000001"}
            """);
    Path out = directory.resolve("out.ach");
    assertThat(Call.of("write", "-s", "nacha", "-o", out, in).err()).isEmpty();
    assertThat(Files.readAllLines(out))
        .hasSize(10)
        .element(4)
        .asString()
        .startsWith("9000001000001000000010002100002000000000000000000001250");
    assertThat(Call.of("check", "-s", "nacha", out).status()).isZero();
  }
}
