package io.platen.benchmarks.read;

import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workload;
import io.platen.schema.FieldType;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import org.beanio.BeanReader;
import org.beanio.StreamFactory;
import org.beanio.builder.Align;
import org.beanio.builder.FieldBuilder;
import org.beanio.builder.RecordBuilder;
import org.beanio.builder.StreamBuilder;
import org.beanio.types.TypeHandler;

/** BeanIO, configured from a workload's columns. */
public final class BeanIo {
  public static final String STREAM = "workload";

  private BeanIo() {}

  public static StreamFactory factory(Workload workload) {
    StreamBuilder stream = new StreamBuilder(STREAM).format("fixedlength");
    RecordBuilder record = new RecordBuilder("record").type(workload.pojo());
    for (Column column : workload.columns()) {
      FieldBuilder field =
          new FieldBuilder(column.name())
              .length(column.width())
              .padding(column.padding())
              .align(column.right() ? Align.RIGHT : Align.LEFT);
      if (column.type() == FieldType.DATE) {
        field.format(column.format());
      } else if (column.type() == FieldType.BOOLEAN) {
        stream.addTypeHandler(column.name(), new TwoWords(column.trueWord(), column.falseWord()));
        field.typeHandler(column.name());
      }
      record.addField(field);
    }
    StreamFactory factory = StreamFactory.newInstance();
    factory.define(stream.addRecord(record));
    return factory;
  }

  static Contender reader(Workload workload) {
    byte[] file = workload.file(Contest.RECORDS);
    StreamFactory factory = factory(workload);
    return sink -> {
      try (BeanReader reader =
          factory.createReader(
              STREAM,
              new BufferedReader(
                  new InputStreamReader(new ByteArrayInputStream(file), workload.charset())))) {
        for (Object bean = reader.read(); bean != null; bean = reader.read()) {
          sink.accept(bean);
        }
      }
    };
  }

  private record TwoWords(String yes, String no) implements TypeHandler {
    @Override
    public Object parse(String text) {
      return text.equals(yes);
    }

    @Override
    public String format(Object value) {
      return (Boolean) value ? yes : no;
    }

    @Override
    public Class<?> getType() {
      return Boolean.class;
    }
  }
}
