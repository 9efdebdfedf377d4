package io.platen.benchmarks.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.univocity.parsers.common.DefaultConversionProcessor;
import com.univocity.parsers.common.ParsingContext;
import com.univocity.parsers.common.processor.BeanProcessor;
import com.univocity.parsers.common.processor.ObjectRowProcessor;
import com.univocity.parsers.conversions.BigDecimalConversion;
import com.univocity.parsers.conversions.Conversion;
import com.univocity.parsers.conversions.Conversions;
import com.univocity.parsers.fixed.FieldAlignment;
import com.univocity.parsers.fixed.FixedWidthFields;
import com.univocity.parsers.fixed.FixedWidthParser;
import com.univocity.parsers.fixed.FixedWidthParserSettings;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Outlet;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workload;
import io.platen.internal.layout.Field;
import io.platen.schema.Leaf;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** univocity's fixed-width parser, into beans or, where a workload has no class, typed arrays. */
final class Univocity {
  private Univocity() {}

  static Contender reader(Workload workload) {
    byte[] file = workload.file(workload.records());
    var sink = new Outlet();
    var fields = new FixedWidthFields();
    for (Column column : workload.columns()) {
      fields.addField(
          column.name(),
          column.width(),
          column.right() ? FieldAlignment.RIGHT : FieldAlignment.LEFT,
          column.padding());
    }
    FixedWidthParserSettings settings = settings(fields, file);
    if (workload.pojo() == Map.class) {
      settings.setProcessor(converting(workload, rows(sink::put)));
    } else {
      settings.setProcessor(converting(workload, beans(workload, workload.pojo(), sink::put)));
    }
    return parsing(settings, sink, file, workload.charset());
  }

  /** The records of a schema with one type, as arrays with the numbers converted. */
  static Contender reader(List<Leaf> leaves, byte[] file) {
    var sink = new Outlet();
    var fields = new FixedWidthFields();
    ObjectRowProcessor rows = rows(sink::put);
    for (int i = 0; i < leaves.size(); i++) {
      Field field = leaves.get(i).field();
      int start = leaves.get(i).start();
      fields.addField("f" + i, start, start + (field.length() > 0 ? field.length() : 1000));
      for (String marker : field.nulls().markers()) {
        rows.convertIndexes(Conversions.toNull(marker)).set(i);
      }
      if (field.type().isNumber()) {
        boolean whole = field.type().isWholeNumber();
        rows.convertIndexes(whole ? Conversions.toLong() : decimal(field.number().scale())).set(i);
      }
    }
    FixedWidthParserSettings settings = settings(fields, file);
    settings.setLineSeparatorDetectionEnabled(true);
    settings.setRecordEndsOnNewline(true);
    settings.setSkipTrailingCharsUntilNewline(true);
    settings.setProcessor(rows);
    return parsing(settings, sink, file, ISO_8859_1);
  }

  /** The parser is made before the timing starts, as Platen's reader is. */
  private static Contender parsing(
      FixedWidthParserSettings settings, Outlet outlet, byte[] file, Charset charset) {
    var parser = new FixedWidthParser(settings);
    return sink -> {
      outlet.leadTo(sink);
      parser.parse(new InputStreamReader(new ByteArrayInputStream(file), charset));
    };
  }

  private static Conversion<String, ?> decimal(int scale) {
    return new BigDecimalConversion() {
      @Override
      protected BigDecimal fromString(String text) {
        return new BigDecimal(text).movePointLeft(scale);
      }
    };
  }

  private static FixedWidthParserSettings settings(FixedWidthFields fields, byte[] file) {
    var settings = new FixedWidthParserSettings(fields);
    settings.setReadInputOnSeparateThread(false);
    settings.setInputBufferSize(Math.min(1 << 16, file.length));
    settings.setMaxColumns(2 * fields.getFieldLengths().length);
    settings.getFormat().setLineSeparator("\n");
    return settings;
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
