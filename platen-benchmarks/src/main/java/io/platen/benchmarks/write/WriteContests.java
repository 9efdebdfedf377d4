package io.platen.benchmarks.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.common.processor.BeanWriterProcessor;
import com.univocity.parsers.conversions.Conversions;
import com.univocity.parsers.fixed.FieldAlignment;
import com.univocity.parsers.fixed.FixedWidthFields;
import com.univocity.parsers.fixed.FixedWidthWriter;
import com.univocity.parsers.fixed.FixedWidthWriterSettings;
import io.platen.Platen;
import io.platen.RecordWriter;
import io.platen.apex.FixedWidthFormatter;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Outlet;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import io.platen.benchmarks.read.BeanIo;
import io.platen.format.Csv;
import io.platen.format.JsonLines;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;
import io.platen.write.Sink;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.beanio.BeanWriter;
import org.beanio.StreamFactory;
import org.jspecify.annotations.Nullable;

/** Every contender writes the same records to memory, and must give the generator's own bytes. */
public final class WriteContests {
  /** Writes all records, and may close the stream. */
  interface Job {
    void write(ByteArrayOutputStream out) throws IOException;
  }

  private WriteContests() {}

  public static List<Contest> all() {
    Workload ad = Workloads.ad();
    Contest first = libraries(ad, Target.times(15));
    Supplier<byte[]> file = () -> ad.file(ad.records());
    add(first, "Platen, maps", Role.PLATEN, () -> platen(writer(ad), read(ad, true)), file);
    add(first, "Platen, rows", Role.PLATEN, () -> rows(ad), file);
    add(first, "Platen, FixedWidthFormatter", Role.PLATEN, () -> operator(ad), file);
    add(first, "plain JDK", Role.YARDSTICK, () -> byHand(read(ad, false)), file);
    return List.of(
        first,
        libraries(ad.small(), null),
        libraries(Workloads.shipment(), null),
        libraries(Workloads.wide(), null),
        libraries(Workloads.names(), null),
        alone(
            "write ad as CSV",
            () -> writer(ad).format(new Csv()),
            () -> read(ad, false),
            () -> bytes(ad.csvHeader() + "\n", ad.csv())),
        alone(
            "write ad as JSON Lines",
            () -> writer(ad).format(new JsonLines()),
            () -> read(ad, false),
            () -> bytes("", ad.jsonLines())));
  }

  /** Platen with no peer. */
  public static Contest alone(
      String name,
      Supplier<RecordWriter> writer,
      Callable<List<?>> records,
      Supplier<byte[]> file) {
    return add(
        new Contest(name), "Platen", Role.PLATEN, () -> platen(writer.get(), records.call()), file);
  }

  private static Contest libraries(Workload workload, @Nullable Target target) {
    var contest = new Contest("write " + workload.name(), workload.records());
    Supplier<byte[]> file = () -> workload.file(workload.records());
    add(contest, "Platen", Role.PLATEN, () -> platen(writer(workload), read(workload, false)), file)
        .target(target);
    add(contest, "univocity", Role.PEER, () -> univocity(workload, read(workload, false)), file);
    return add(contest, "BeanIO", Role.PEER, () -> beanIo(workload, read(workload, false)), file);
  }

  private static Contest add(
      Contest contest, String name, Role role, Callable<Job> create, Supplier<byte[]> file) {
    return contest.add(
        name,
        role,
        () -> {
          Job job = create.call();
          var out = new ByteArrayOutputStream();
          return sink -> {
            out.reset();
            job.write(out);
            sink.accept(out);
          };
        },
        files ->
            Contest.expect(
                "bytes", ((ByteArrayOutputStream) files.get(0)).toByteArray(), file.get()));
  }

  private static byte[] bytes(String header, List<String> lines) {
    return (header + String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  /** The generator's records, as POJOs or as hash maps. */
  private static List<Object> read(Workload workload, boolean maps) throws IOException {
    var in = new ByteArrayInputStream(workload.file(workload.records()));
    var reader = Platen.reader(workload.schema());
    List<Object> records = new ArrayList<>();
    try (var read = maps ? reader.open(in) : reader.as(workload.pojo()).open(in)) {
      read.forEach(value -> records.add(value instanceof Map<?, ?> m ? new HashMap<>(m) : value));
    }
    workload.check(records, workload.records());
    return records;
  }

  private static RecordWriter writer(Workload workload) {
    return Platen.writer(workload.schema());
  }

  private static Job platen(RecordWriter writer, List<?> records) {
    return out -> {
      try (Sink sink = writer.open(out)) {
        sink.writeAll(records);
        sink.finish();
      }
    };
  }

  /** One row, filled again for each record. */
  private static Job rows(Workload workload) {
    Schema schema = workload.schema();
    List<List<@Nullable Object>> records = workload.sample(workload.records()).values();
    return out -> {
      try (Sink sink = Platen.writer(schema).open(out)) {
        var row = new Row(schema);
        for (List<@Nullable Object> values : records) {
          row.start(schema.types().get(0));
          for (int slot = 0; slot < values.size(); slot++) {
            row.set(slot, values.get(slot));
          }
          sink.writeRow(row);
        }
        sink.finish();
      }
    };
  }

  private static Job operator(Workload workload) throws IOException {
    List<Object> records = read(workload, false);
    var formatter = new FixedWidthFormatter();
    formatter.setJsonSchema(workload.schemaJson());
    var outlet = new Outlet();
    formatter.out.setSink(outlet);
    formatter.setup(null);
    return out -> {
      outlet.leadTo(
          record -> {
            out.writeBytes((byte[]) record);
            out.write('\n');
          });
      formatter.beginWindow(0);
      records.forEach(formatter.in::process);
      formatter.endWindow();
    };
  }

  private static Job byHand(List<Object> ads) {
    return out -> AdByHand.write(ads, out);
  }

  private static Writer text(Workload workload, OutputStream out) {
    return new BufferedWriter(new OutputStreamWriter(out, workload.charset()));
  }

  private static Job univocity(Workload workload, List<Object> records) {
    var fields = new FixedWidthFields();
    var beans = new BeanWriterProcessor<>(workload.pojo());
    for (Column column : workload.columns()) {
      FieldAlignment side = column.right() ? FieldAlignment.RIGHT : FieldAlignment.LEFT;
      fields.addField(column.name(), column.width(), side, column.padding());
      beans.getColumnMapper().attributeToColumnName(column.name(), column.name());
      if (column.type() == FieldType.DATE) {
        beans.convertFields(Conversions.toDate(Locale.ENGLISH, column.format())).set(column.name());
      }
    }
    var settings = new FixedWidthWriterSettings(fields);
    settings.getFormat().setLineSeparator("\n");
    settings.setRowWriterProcessor(beans);
    return out ->
        new FixedWidthWriter(text(workload, out), settings).processRecordsAndClose(records);
  }

  private static Job beanIo(Workload workload, List<Object> records) {
    StreamFactory factory = BeanIo.factory(workload);
    return out -> {
      try (BeanWriter writer = factory.createWriter(BeanIo.STREAM, text(workload, out))) {
        records.forEach(writer::write);
      }
    };
  }
}
