package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.copybook.Copybook;
import io.platen.draft.DraftException;
import io.platen.internal.layout.draft.Copybooks;
import io.platen.schema.Schema;
import io.platen.schema.SchemaException;
import io.platen.setup.SetupFile;
import io.platen.source.Source;
import io.platen.table.LayoutTable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code platen schema}. */
@Command(
    name = "schema",
    description = "Prints the schema of a COBOL copybook, a setup file or a CSV table of fields.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  platen schema --copybook ACCOUNT.cpy --framing rdw --output account.json",
      "  platen schema --copybook EXPORT.cpy --select 'REC-TYPE: C=CUSTOMER, A=ACCOUNT'",
      "  platen schema --setup survey.sas --charset latin1",
      "  platen schema --table layout.csv"
    })
final class SchemaCommand implements Callable<Integer> {
  private static final int MOST_BYTES = 10_000_000;

  private final Streams streams;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A copybook, a setup file or a table; a .csv or .tsv file is taken for a table.")
  private @Nullable String either;

  @Option(names = "--copybook", paramLabel = "FILE", description = "A COBOL copybook.")
  private @Nullable String copybook;

  @Option(
      names = "--setup",
      paramLabel = "FILE",
      description = "A SAS, SPSS, Stata or DDI description: .sas, .sps, .dct, .do or .xml.")
  private @Nullable String setup;

  @Option(
      names = "--table",
      paramLabel = "FILE",
      description = "A CSV table with each field's name, start, length and type.")
  private @Nullable String table;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description = "The data's charset. Default: IBM037 for a copybook, else UTF-8.")
  private @Nullable Charset charset;

  @Option(
      names = "--framing",
      paramLabel = "NAME",
      description =
          "fixed, lines, rdw, bdw, or a length header as JSON. Default: fixed for a copybook, else lines.")
  private @Nullable String framing;

  @Option(
      names = "--dialect",
      paramLabel = "COMPILER",
      description =
          "ibm, gnucobol or microfocus: that compiler's sizes, byte order, floats, sign letters and repeats.")
  private Copybook.@Nullable Dialect dialect;

  @Option(
      names = "--select",
      paramLabel = "SELECTION",
      description =
          "Which value selects which REDEFINES or 01 level: 'FIELD: A=ITEM, B|C=ITEM, *=ITEM'. May be repeated.")
  private List<String> selections = new ArrayList<>();

  @Option(
      names = "--floats",
      paramLabel = "ibm|ieee",
      description =
          "The format of COMP-1 and COMP-2. Required if the copybook has them and there is no --dialect.")
  private Copybook.@Nullable Floats floats;

  @Option(
      names = "--repeats",
      paramLabel = "packed|padded|full",
      description =
          "How OCCURS DEPENDING ON is stored. Required if fields follow it in a fixed record and there is no --dialect.")
  private Copybook.@Nullable Repeats repeats;

  @Option(
      names = "--decimal-comma",
      description = "The comma is the decimal point, as under DECIMAL-POINT IS COMMA.")
  private boolean decimalComma;

  @Option(names = "--decimal-point", description = "A comma marks no decimals, even in PIC 99,99.")
  private boolean decimalPoint;

  @Option(
      names = "--endian",
      paramLabel = "big|little",
      description =
          "The byte order of COMP-5 and IEEE floats. Required if the copybook has them, unless the data is EBCDIC or there is a --dialect.")
  private Copybook.@Nullable Endian endian;

  @Mixin private final CopybookOptions more = new CopybookOptions();
  @Mixin private final SchemaOutput output = new SchemaOutput();

  SchemaCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    List<String> named =
        Stream.of(either, copybook, setup, table).flatMap(Stream::ofNullable).toList();
    if (named.size() != 1) {
      throw new IllegalArgumentException(
          "give either --copybook FILE or --table FILE or --setup FILE");
    }
    String name = named.get(0);
    byte[] content = read(name);
    String text = new String(content, UTF_8);
    SetupFile.Language language =
        copybook == null && table == null ? SetupFile.Language.of(name, text) : null;
    if (setup != null && language == null) {
      throw new IllegalArgumentException(
          name + ": its language does not show; end its name in .sas, .sps, .dct, .do or .xml");
    }
    boolean isTable =
        table != null
            || (either != null && (name.matches("(?i).*\\.[ct]sv") || !Copybooks.hasEntries(text)));
    try {
      String json =
          language != null
              ? ofSetup(SetupFile.of(content, language))
              : isTable ? ofTable(text) : ofCopybook(text, Path.of(name));
      output.write(Schema.parse(json), Path.of(name), streams);
      if (json.contains(Copybooks.UNSELECTED)) {
        streams.complain(
            "some alternatives are unchecked views; --select says which applies to a record");
      }
      return 0;
    } catch (DraftException e) {
      throw new SchemaException(name, e.mistakes());
    }
  }

  private String ofCopybook(String text, Path file) {
    Copybook book = Copybook.of(text);
    selections.forEach(book::select);
    more.applyTo(book, file);
    if (charset != null) {
      book.charset(charset);
    }
    if (framing != null) {
      book.framing(framing);
    }
    if (floats != null) {
      book.floats(floats);
    }
    if (repeats != null) {
      book.repeats(repeats);
    }
    if (dialect != null) {
      book.dialect(dialect);
    }
    if (decimalComma && decimalPoint) {
      throw new IllegalArgumentException("give either --decimal-comma or --decimal-point");
    } else if (decimalComma) {
      book.decimalComma();
    } else if (decimalPoint) {
      book.decimalPoint();
    }
    if (endian != null) {
      book.endian(endian);
    }
    return book.toSchemaJson();
  }

  private String ofSetup(SetupFile file) {
    refuseCobolOptions("a setup file");
    if (charset != null) {
      file.charset(charset);
    }
    if (framing != null) {
      file.framing(framing);
    }
    return file.toSchemaJson();
  }

  private void refuseCobolOptions(String what) {
    if (!selections.isEmpty()
        || more.isGiven()
        || floats != null
        || repeats != null
        || decimalComma
        || decimalPoint
        || dialect != null
        || endian != null) {
      throw new IllegalArgumentException(what + " takes only --charset, --framing and --output");
    }
  }

  private String ofTable(String text) {
    refuseCobolOptions("a table");
    LayoutTable layout = LayoutTable.of(text);
    if (charset != null) {
      layout.charset(charset);
    }
    if (framing != null) {
      layout.framing(framing);
    }
    return layout.toSchemaJson();
  }

  private byte[] read(String name) throws IOException {
    try (InputStream in = name.equals("-") ? streams.in() : Source.of(Path.of(name)).open(0)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new IllegalArgumentException(name + ": a layout may not be larger than 10 MB");
      }
      return bytes;
    }
  }
}
