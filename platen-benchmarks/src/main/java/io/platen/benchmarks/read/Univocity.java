package io.platen.benchmarks.read;

import com.univocity.parsers.common.DefaultConversionProcessor;
import com.univocity.parsers.common.ParsingContext;
import com.univocity.parsers.common.processor.BeanProcessor;
import com.univocity.parsers.common.processor.ObjectRowProcessor;
import com.univocity.parsers.conversions.Conversion;
import com.univocity.parsers.conversions.Conversions;
import com.univocity.parsers.fixed.FieldAlignment;
import com.univocity.parsers.fixed.FixedWidthFields;
import com.univocity.parsers.fixed.FixedWidthParser;
import com.univocity.parsers.fixed.FixedWidthParserSettings;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workload;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** univocity's fixed-width parser, into beans or, where a workload has no class, typed arrays. */
final class Univocity {
  private Univocity() {}

  static Contender reader(Workload workload) {
    byte[] file = workload.file(workload.records());
    return sink -> {
      var fields = new FixedWidthFields();
      for (Column column : workload.columns()) {
        fields.addField(
            column.name(),
            column.width(),
            column.right() ? FieldAlignment.RIGHT : FieldAlignment.LEFT,
            column.padding());
      }
      var settings = new FixedWidthParserSettings(fields);
      settings.setReadInputOnSeparateThread(false);
      settings.setMaxColumns(2 * workload.columns().size());
      settings.getFormat().setLineSeparator("\n");
      if (workload.pojo() == Map.class) {
        settings.setProcessor(converting(workload, rows(sink)));
      } else {
        settings.setProcessor(converting(workload, beans(workload, workload.pojo(), sink)));
      }
      new FixedWidthParser(settings)
          .parse(new InputStreamReader(new ByteArrayInputStream(file), workload.charset()));
    };
  }

  private static ObjectRowProcessor rows(Consumer<Object> sink) {
    return new ObjectRowProcessor() {
      @Override
      public void rowProcessed(Object[] row, ParsingContext context) {
        sink.accept(row);
      }
    };
  }

  private static <T> BeanProcessor<T> beans(
      Workload workload, Class<T> pojo, Consumer<Object> sink) {
    var beans =
        new BeanProcessor<>(pojo) {
          @Override
          public void beanProcessed(T bean, ParsingContext context) {
            sink.accept(bean);
          }
        };
    workload
        .columns()
        .forEach(
            column -> beans.getColumnMapper().attributeToColumnName(column.name(), column.name()));
    return beans;
  }

  private static <P extends DefaultConversionProcessor> P converting(
      Workload workload, P processor) {
    for (Column column : workload.columns()) {
      // A bean's own types and annotations give the other conversions.
      boolean needed = workload.pojo() == Map.class;
      Conversion<String, ?> conversion =
          switch (column.type()) {
            case DATE -> Conversions.toDate(Locale.ENGLISH, column.format());

            case INTEGER -> needed ? Conversions.toInteger() : null;
            case LONG -> needed ? Conversions.toLong() : null;
            case DOUBLE -> needed ? Conversions.toDouble() : null;
            default -> null;
          };
      if (conversion != null) {
        processor.convertFields(conversion).set(column.name());
      }
    }
    return processor;
  }
}
