package io.platen.copybook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.platen.Platen;
import io.platen.schema.Schema;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads other people's files by their own copybooks. It is skipped where they are absent. */
class PublicFilesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "carddemo-overpunch|CVTRA06Y.cpy|AWS.M2.CARDDEMO.DALYTRAN.PS|fixed|",
        "cobrix-types|test6_copybook.cob|INTEGR.TYPES.NOV28.DATA.dat|fixed|",
        "aws-client-binary-key|COBKS05.cpy|CLIENT.EBCDIC.txt|fixed|"
            + "CLIENT-TYPE: 0=CLIENT-HEADER, 1=CLIENT-MAIN, 2=CLIENT-ADDRESS",
        "carddemo-redefines|CVEXPORT.cpy|AWS.M2.CARDDEMO.EXPORT.DATA.PS|fixed|"
            + "EXPORT-REC-TYPE: C=EXPORT-CUSTOMER-DATA, A=EXPORT-ACCOUNT-DATA, D=EXPORT-CARD-DATA,"
            + " T=EXPORT-TRANSACTION-DATA, X=EXPORT-CARD-XREF-DATA",
        "cobrix-hierarchy|test17_hierarchical.cob|HIERARCHICAL.DATA.RDW.dat|"
            + "{\"headerSize\": 4, \"lengthStart\": 3, \"lengthSize\": 2, \"byteOrder\": \"little\"}|"
            + "SEGMENT-ID: 1=COMPANY, 2=DEPT, 3=EMPLOYEE, 4=OFFICE, 5=CUSTOMER, 6=CONTACT, 7=CONTRACT"
      })
  void reachesTheKnownSums(String name, String book, String file, String framing, String selection)
      throws IOException {
    Path folder = folder(name);
    var copybook =
        Copybook.of(Files.readString(folder.resolve(book)))
            .framing(framing)
            .floats(Copybook.Floats.IEEE);
    if (selection != null) {
      copybook.select(selection);
    }
    Reading reading = Reading.of(copybook.toSchemaJson(), Files.readAllBytes(folder.resolve(file)));

    JsonNode facts =
        new ObjectMapper().readTree(folder.resolve("facts.json").toFile()).get("files").get(file);
    assertThat(reading.problems()).isEmpty();
    assertThat(reading.records()).hasSize(facts.get("records").asInt());
    Map<String, BigDecimal> sums = new HashMap<>();
    reading.records().forEach(record -> add(String.valueOf(record.get("_record")), record, sums));
    // The facts name the fields in their own way, so only the sums themselves are compared.
    List<BigDecimal> known =
        facts
            .get("sums")
            .propertyStream()
            .filter(sum -> !sum.getKey().matches(".*(FLOAT|DOUBLE)_01"))
            .map(sum -> new BigDecimal(sum.getValue().asText()).stripTrailingZeros())
            .toList();
    assertThat(known).isNotEmpty();
    assertThat(sums.values().stream().map(BigDecimal::stripTrailingZeros)).containsAll(known);
  }

  @ParameterizedTest
  @CsvSource({
    "carddemo-overpunch,CVTRA06Y.cpy,AWS.M2.CARDDEMO.DALYTRAN.PS",
    "carddemo-redefines,CVEXPORT.cpy,AWS.M2.CARDDEMO.EXPORT.DATA.PS"
  })
  void writesBackByteForByte(String name, String book, String file, @TempDir Path out)
      throws IOException {
    Schema schema = Schema.load(folder(name).resolve(book));
    Path original = folder(name).resolve(file);
    Platen.writer(schema)
        .write(
            out.resolve(file), Reading.of(schema.json(), Files.readAllBytes(original)).records());
    assertThat(out.resolve(file)).hasSameBinaryContentAs(original);
  }

  private static Path folder(String name) {
    Path folder =
        Stream.iterate(Path.of("").toAbsolutePath(), path -> path != null, Path::getParent)
            .map(path -> path.resolve("shared/data").resolve(name))
            .filter(Files::isDirectory)
            .findFirst()
            .orElse(null);
    assumeTrue(folder != null);
    return folder;
  }

  private static void add(String path, Object value, Map<String, BigDecimal> sums) {
    if (value instanceof Map<?, ?> group) {
      group.forEach((key, member) -> add(path + "." + key, member, sums));
    } else if (value instanceof Number number) {
      sums.merge(path, new BigDecimal(number.toString()), BigDecimal::add);
    }
  }
}
