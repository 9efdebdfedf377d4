package io.platen.benchmarks.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.platen.Platen;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.mainframe.Cobrix;
import io.platen.internal.layout.Framing;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that other people made, repeated to size and read into maps. The count and one sum are
 * checked against the {@code facts.json} beside each. A file of one record type also has a peer.
 */
public final class PublicFiles {
  /** The system property that names their folder. Any that it lacks are left out. */
  public static final String FOLDER = "platen.data";

  /** {@code sum} is a record type's name and a field's path in it. */
  private record Sample(String file, String schema, String sum, String copybook) {
    Sample(String file, String sum) {
      this(file, "schema.json", sum, "");
    }
  }

  private static final List<Sample> SAMPLES =
      List.of(
          new Sample("b3-rates/TaxaSwap.txt", "TaxaSwap.schema.json", "rate.rate", ""),
          new Sample("ghcn-daily/USC00411885.dly", "month.days.value"),
          new Sample("noaa-isd/720538-00164-2021", "observation.air_temperature"),
          new Sample(
              "carddemo-overpunch/AWS.M2.CARDDEMO.DALYTRAN.PS",
              "ebcdic.schema.json",
              "transaction.amount",
              "CVTRA06Y.cpy"),
          new Sample("b3-cotahist/COTAHIST_D04012016.TXT", "quote.volume"),
          new Sample("cnab240-return/CNAB240.RET", "segment_u.net"),
          new Sample("carddemo-redefines/AWS.M2.CARDDEMO.EXPORT.DATA.PS", "account.balance"),
          new Sample("cobrix-hierarchy/HIERARCHICAL.DATA.RDW.dat", "CONTRACT.AMOUNT"));

  private final Sample sample;
  private final Path path;
  private final Schema schema;
  private final List<Leaf> leaves;
  private final JsonNode facts;
  private final int copies;

  private PublicFiles(Sample sample, Path path) throws IOException {
    this.sample = sample;
    this.path = path;
    schema = Schema.load(path.resolveSibling(sample.schema()));
    leaves =
        schema.types().get(0).leaves().stream()
            .filter(leaf -> leaf.field().type() != FieldType.FILLER)
            .toList();
    facts =
        new ObjectMapper()
            .readTree(path.resolveSibling("facts.json").toFile())
            .required("files")
            .required(path.getFileName().toString());
    copies = Contest.RECORDS / facts.required("records").intValue();
  }

  public static List<Contest> all() {
    String folder = System.getProperty(FOLDER);
    List<Contest> all = new ArrayList<>();
    for (Sample sample : SAMPLES) {
      try {
        if (folder != null && Files.exists(Path.of(folder, sample.file()))) {
          var file = new PublicFiles(sample, Path.of(folder, sample.file()));
          all.add(file.contest().jvmOption("-D" + FOLDER + "=" + folder));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return all;
  }

  private int records() {
    return copies * facts.required("records").intValue();
  }

  private Contest contest() {
    var contest = new Contest("read public " + Path.of(sample.file()).getName(0), records());
    contest.add(
        "Platen",
        Role.PLATEN,
        () -> ReadContests.reading(Platen.reader(schema), repeated()),
        this::check);
    if (!sample.copybook().isEmpty() || !schema.namesTypes()) {
      contest.target(Target.times(8));
    }
    if (!sample.copybook().isEmpty()) {
      Path copybook = path.resolveSibling(sample.copybook());
      int length = schema.types().get(0).length();
      contest.add(
          "Cobrix",
          Role.PEER,
          () -> Cobrix.reader(Files.readString(copybook), length, repeated()),
          this::check);
    } else if (!schema.namesTypes()) {
      contest.add("univocity", Role.PEER, () -> Univocity.reader(leaves, repeated()), this::check);
    }
    return contest;
  }

  private byte[] repeated() throws IOException {
    byte[] file = Files.readAllBytes(path);
    boolean open =
        schema.layout().file().framing() instanceof Framing.Lines && file[file.length - 1] != '\n';
    var out = new ByteArrayOutputStream();
    for (int i = 0; i < copies; i++) {
      out.writeBytes(file);
      if (open) {
        out.write('\n');
      }
    }
    return out.toByteArray();
  }

  private void check(List<Object> results) {
    Contest.expect("records", results.size(), records());
    BigDecimal expected =
        new BigDecimal(facts.required("sums").required(sample.sum()).asText())
            .multiply(BigDecimal.valueOf(copies));
    BigDecimal sum =
        results.stream()
            .flatMap(this::summands)
            .filter(Objects::nonNull)
            .map(value -> new BigDecimal(value.toString()))
            .reduce(BigDecimal.ZERO, BigDecimal::add);
    Contest.expect(sample.sum(), sum.stripTrailingZeros(), expected.stripTrailingZeros());
  }

  private Stream<?> summands(Object record) {
    String[] typeAndField = sample.sum().split("\\.", 2);
    if (record instanceof Object[] array) {
      return IntStream.range(0, leaves.size())
          .filter(i -> leaves.get(i).path().replaceAll("\\[\\d+]", "").equals(typeAndField[1]))
          .mapToObj(i -> array[i]);
    }
    Object type = ((Map<?, ?>) record).get(Schema.TYPE_KEY);
    return type == null || type.equals(typeAndField[0])
        ? follow(record, List.of(typeAndField[1].split("\\.", -1)))
        : Stream.empty();
  }

  private static Stream<?> follow(@Nullable Object value, List<String> names) {
    if (value instanceof List<?> items) {
      return items.stream().flatMap(item -> follow(item, names));
    }
    return value instanceof Map<?, ?> map
        ? follow(map.get(names.get(0)), names.subList(1, names.size()))
        : Stream.ofNullable(value);
  }
}
