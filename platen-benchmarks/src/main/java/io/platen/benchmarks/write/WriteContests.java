package io.platen.benchmarks.write;

import com.univocity.parsers.common.processor.BeanWriterProcessor;
import com.univocity.parsers.conversions.Conversions;
import com.univocity.parsers.fixed.FieldAlignment;
import com.univocity.parsers.fixed.FixedWidthFields;
import com.univocity.parsers.fixed.FixedWidthWriter;
import com.univocity.parsers.fixed.FixedWidthWriterSettings;
import io.platen.Platen;
import io.platen.RecordWriter;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import io.platen.benchmarks.read.BeanIo;
import io.platen.schema.FieldType;
import io.platen.write.Sink;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.beanio.BeanWriter;
import org.beanio.StreamFactory;

/** Every contender writes the same POJOs to memory, and must give the generator's own bytes. */
public final class WriteContests {
  /** Writes all records, and may close the stream. */
  interface Job {
    void write(List<Object> records, OutputStream out) throws IOException;
  }

  private WriteContests() {}

  public static List<Contest> all() {
    Contest ad = libraries(Workloads.ad());
    add(ad, Workloads.ad(), "plain JDK", Role.YARDSTICK, () -> AdByHand::write);
    return List.of(
        ad,
        libraries(Workloads.shipment()),
        libraries(Workloads.wide()),
        libraries(Workloads.names()));
  }

  private static Contest libraries(Workload workload) {
    var contest = new Contest("write " + workload.name());
    add(contest, workload, "Platen", Role.PLATEN, () -> platen(workload));
    add(contest, workload, "univocity", Role.PEER, () -> univocity(workload));
    add(contest, workload, "BeanIO", Role.PEER, () -> beanIo(workload));
    return contest;
  }

  private static void add(
      Contest contest, Workload workload, String name, Role role, Supplier<Job> job) {
    contest.add(
        name,
        role,
        () -> contender(workload, job.get()),
        files ->
            Contest.expect(
                "bytes",
                ((ByteArrayOutputStream) files.get(0)).toByteArray(),
                workload.file(Contest.RECORDS)));
  }

  private static Contender contender(Workload workload, Job job) throws IOException {
    byte[] file = workload.file(Contest.RECORDS);
    List<Object> records = new ArrayList<>();
    try (var read =
        Platen.reader(workload.schema()).as(workload.pojo()).open(new ByteArrayInputStream(file))) {
      read.forEach(records::add);
    }
    workload.check(records, Contest.RECORDS);
    var out = new ByteArrayOutputStream(file.length);
    return sink -> {
      out.reset();
      job.write(records, out);
      sink.accept(out);
    };
  }

  private static Job platen(Workload workload) {
    RecordWriter writer = Platen.writer(workload.schema());
    return (records, out) -> {
      try (Sink sink = writer.open(out)) {
        sink.writeAll(records);
        sink.finish();
      }
    };
  }

  private static Writer text(Workload workload, OutputStream out) {
    return new BufferedWriter(new OutputStreamWriter(out, workload.charset()));
  }

  private static Job univocity(Workload workload) {
    return (records, out) -> {
      var fields = new FixedWidthFields();
      var beans = new BeanWriterProcessor<>(workload.pojo());
      for (Column column : workload.columns()) {
        FieldAlignment side = column.right() ? FieldAlignment.RIGHT : FieldAlignment.LEFT;
        fields.addField(column.name(), column.width(), side, column.padding());
        beans.getColumnMapper().attributeToColumnName(column.name(), column.name());
        if (column.type() == FieldType.DATE) {
          beans
              .convertFields(Conversions.toDate(Locale.ENGLISH, column.format()))
              .set(column.name());
        }
      }
      var settings = new FixedWidthWriterSettings(fields);
      settings.getFormat().setLineSeparator("\n");
      settings.setRowWriterProcessor(beans);
      new FixedWidthWriter(text(workload, out), settings).processRecordsAndClose(records);
    };
  }

  private static Job beanIo(Workload workload) {
    StreamFactory factory = BeanIo.factory(workload);
    return (records, out) -> {
      try (BeanWriter writer = factory.createWriter(BeanIo.STREAM, text(workload, out))) {
        records.forEach(writer::write);
      }
    };
  }
}
