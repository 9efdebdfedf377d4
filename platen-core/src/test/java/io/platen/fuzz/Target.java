package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.draft.DraftException;
import io.platen.guess.Guess;
import io.platen.internal.files.SourceException;
import io.platen.internal.read.decode.Decoder;
import io.platen.problem.Corrections;
import io.platen.read.Position;
import io.platen.read.Split;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.schema.SchemaException;
import io.platen.setup.SetupFile;
import io.platen.table.LayoutTable;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The parsers that take outside input. Any bytes must give a value, a problem or a refusal. */
public enum Target {
  SCHEMA(Seeds.SCHEMAS) {
    @Override
    void run(byte[] input) throws IOException {
      load(input, "12AB3456 2024-01-31 true -1.5e3\n1H\n\n");
    }
  },
  COPYBOOK(Seeds.COPYBOOKS) {
    @Override
    void run(byte[] input) throws IOException {
      load(input, "ðñòóôõö÷øù@@@@\u0012<");
    }
  },
  /** The input is a copybook, and one of the members that it may copy. */
  COPY(Seeds.COPIES) {
    @Override
    void run(byte[] input) throws IOException {
      Path folder = Files.createTempDirectory("platen");
      Path part =
          Files.writeString(folder.resolve("PART.cpy"), "05 :P:-CITY PIC X(LEN). 05 WS-N PIC 9");
      Path self = Files.write(folder.resolve("PARTS.cpy"), input);
      try {
        Schema.load(self);
      } catch (SchemaException refusal) {
        assertThat(refusal.mistakes()).isNotEmpty();
      } finally {
        for (Path made : List.of(part, self, folder)) {
          Files.delete(made);
        }
      }
    }
  },
  SAS(SetupSeeds.SAS) {
    @Override
    void run(byte[] input) throws IOException {
      setup(input, SetupFile.Language.SAS);
    }
  },
  SPSS(SetupSeeds.SPSS) {
    @Override
    void run(byte[] input) throws IOException {
      setup(input, SetupFile.Language.SPSS);
    }
  },
  STATA(SetupSeeds.STATA) {
    @Override
    void run(byte[] input) throws IOException {
      setup(input, SetupFile.Language.STATA);
    }
  },
  DDI(SetupSeeds.DDI) {
    @Override
    void run(byte[] input) throws IOException {
      setup(input, SetupFile.Language.DDI);
    }
  },
  TABLE(SetupSeeds.TABLES) {
    @Override
    void run(byte[] input) throws IOException {
      draft(() -> LayoutTable.of(new String(input, UTF_8)).toSchemaJson());
    }
  },
  /** A guessed schema converts every record of its file. */
  GUESS(SetupSeeds.REPORTS) {
    @Override
    void run(byte[] input) throws IOException {
      Schema schema;
      try {
        schema = Schema.parse(Guess.of(new Bytes(input)).toSchemaJson());
      } catch (DraftException refusal) {
        assertThat(refusal.mistakes()).isNotEmpty();
        return;
      }
      assertThat(Reading.all(schema, new Bytes(input), Split.WHOLE)).allMatch(Reading::isRecord);
    }
  },
  WRITING(Writing.SEEDS) {
    @Override
    void run(byte[] input) throws IOException {
      Writing.run(input);
    }
  },
  STATES(StoredStates.SEEDS) {
    @Override
    void run(byte[] input) throws IOException {
      StoredStates.run(input);
    }
  },
  ARCHIVES(Archives.seeds()) {
    @Override
    void run(byte[] input) throws IOException {
      Archives.run(input);
    }
  },
  /**
   * A line of JSON or CSV gives what it gives with a blank that keeps it from being read in place.
   */
  INTAKE(OpenLines.SEEDS) {
    @Override
    void run(byte[] input) throws IOException {
      OpenLines.run(input);
    }
  },
  /** Whatever the bytes, a read in blocks gives what one read gives. */
  FRAMERS(Seeds.FRAMED) {
    @Override
    void run(byte[] input) throws IOException {
      Reading.inBlocks(Seeds.FRAMINGS, input);
    }
  },
  /** The same for delimited records, which must also be cut as RFC 4180 has it. */
  DELIMITED(Delimited.SEEDS) {
    @Override
    void run(byte[] input) throws IOException {
      Delimited.run(input);
    }
  },
  /**
   * A field in its place is read as the same text is where a length is only found as it is read.
   */
  FIELDS(Seeds.VALUES) {
    @Override
    void run(byte[] input) throws IOException {
      if (input.length >= 2) {
        List<Schema> pair = Seeds.FIELDS.get((input[0] & 0xFF) % Seeds.FIELDS.size());
        byte[] record = new byte[pair.get(0).types().get(0).length()];
        Arrays.fill(record, pair.get(0).layout().encoding().encode(" ")[0]);
        System.arraycopy(input, 1, record, 0, Math.min(record.length - 1, input.length - 1));
        record[record.length - 1] = pair.get(0).layout().encoding().encode("0")[0];
        assertThat(outcome(pair.get(0), record)).isEqualTo(outcome(pair.get(1), record));
      }
    }

    private List<Object> outcome(Schema schema, byte[] record) {
      var row = new Row(schema);
      boolean good =
          new Decoder(schema).decode(schema.types().get(0), record, 0, record.length, row);
      return Arrays.asList(good, good ? String.valueOf(row.get(0)) : row.problem().code());
    }
  },
  /** Any file of corrections gives records, or is refused by its name. */
  CORRECTIONS(
      Stream.of(
              "{\"n\": 2, \"v\": [1, 2], \"t\": \"x\"}",
              "{\"v[1]\": 2, \"_record\": \"a\"}",
              "\"A212x\"")
          .map("{\"source\":\"bytes\",\"offset\":5,\"raw\":\"QTIxP3g=\",\"fix\":%s}\n"::formatted)
          .toList()) {
    @Override
    void run(byte[] input) throws IOException {
      Schema schema =
          Schema.parse(
              """
              {records: [{name: 'a', prefix: 'A', fields: [
                {name: 'n', type: 'Integer', start: 2, length: 1},
                {name: 'v', type: 'Integer', length: 1, max: 5, occurs: {max: 3, dependsOn: 'n'}},
                {name: 't', type: 'String', length: 1}]}]}
              """);
      try {
        Corrections fixes = Corrections.read("fixes", new ByteArrayInputStream(input));
        Schema corrected = schema.withCorrections(Corrections.decode(fixes.encode()));
        assertThat(Reading.all(corrected, new Bytes("A11x\nA21?x\n".getBytes(UTF_8)), Split.WHOLE))
            .hasSize(2);
      } catch (IllegalArgumentException | SourceException refusal) {
        assertThat(refusal).hasMessageContaining("fixes:");
      }
    }
  },
  POSITIONS(Seeds.positions()) {
    @Override
    void run(byte[] input) throws IOException {
      try {
        Position position = Position.decode(new String(input, UTF_8));
        Reading.all(Seeds.COUNTED, new Bytes(Seeds.COUNTED_FILE), Split.from(position));
      } catch (IllegalArgumentException | EOFException refusal) {
        assertThat(refusal)
            .isNotInstanceOf(NumberFormatException.class)
            .message()
            .contains("position");
      }
    }
  };

  @SuppressWarnings("ImmutableEnumChecker") // Lists of strings, never changed.
  private final List<String> seeds;

  Target(List<String> seeds) {
    this.seeds = seeds;
  }

  abstract void run(byte[] input) throws IOException;

  /** Sound inputs to start from. */
  List<byte[]> seeds() {
    return seeds.stream().map(seed -> seed.getBytes(ISO_8859_1)).toList();
  }

  /** For Jazzer, with the target's name in the property {@code target}. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    valueOf(System.getProperty("target")).run(input);
  }

  /** Writes a target's seeds into a directory, as Jazzer's first corpus. */
  public static void main(String[] args) throws IOException {
    Path corpus = Files.createDirectories(Path.of(args[1]));
    for (byte[] seed : valueOf(args[0]).seeds()) {
      Files.write(corpus.resolve("seed" + Arrays.hashCode(seed)), seed);
    }
  }

  private static void setup(byte[] content, SetupFile.Language language) throws IOException {
    draft(() -> SetupFile.of(content, language).toSchemaJson());
  }

  private static void draft(Supplier<String> drafter) throws IOException {
    String json;
    try {
      json = drafter.get();
    } catch (DraftException refusal) {
      assertThat(refusal.mistakes()).isNotEmpty();
      return;
    }
    load(json.getBytes(ISO_8859_1), "H12345678901234567890\nP 1 .  x\n");
  }

  private static void load(byte[] text, String sample) throws IOException {
    Schema schema;
    try {
      schema = Schema.parse(new String(text, ISO_8859_1));
    } catch (SchemaException refusal) {
      assertThat(refusal.mistakes()).isNotEmpty();
      return;
    }
    Reading.all(schema, new Bytes(sample.repeat(4).getBytes(ISO_8859_1)), Split.WHOLE);
  }
}
