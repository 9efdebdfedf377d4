package io.platen.schema;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds that is filled in by the reader, and takes no room in the record.
 *
 * @hidden
 */
public enum Autofill {
  SOURCE_NAME(FieldType.STRING),
  SOURCE_SIZE(FieldType.LONG),
  /** When the file was last changed. */
  SOURCE_TIME(FieldType.DATE),
  /** When the reading of the source began. */
  READ_TIME(FieldType.DATE),
  OFFSET(FieldType.LONG),
  LINE(FieldType.LONG),
  /** From 1, over all sources. Like the other counters, it counts bad and skipped records too. */
  RECORD_NUMBER(FieldType.LONG),
  SOURCE_RECORD_NUMBER(FieldType.LONG),
  /** Among the records of its type, over all sources. */
  TYPE_RECORD_NUMBER(FieldType.LONG),
  SOURCE_TYPE_RECORD_NUMBER(FieldType.LONG),
  /** The field's own "default". */
  DEFAULT(FieldType.STRING);

  private final FieldType type;

  Autofill(FieldType type) {
    this.type = type;
  }

  /** Whether its value depends on what was read before the record. */
  public boolean needsHistory() {
    return switch (this) {
      case SOURCE_NAME, SOURCE_SIZE, SOURCE_TIME, OFFSET, DEFAULT -> false;
      default -> true;
    };
  }

  /** Whether its value depends on the sources before the record's own. */
  public boolean spansSources() {
    return this == RECORD_NUMBER || this == TYPE_RECORD_NUMBER;
  }

  /** The field that these keys describe; null if it is read from the record. */
  static @Nullable Field load(Keys keys, Padding padding) {
    if (!keys.has("autofill")) {
      return null;
    }
    Autofill kind = keys.option("autofill", SOURCE_NAME);
    FieldType type = keys.option("type", kind.type);
    if (!kind.suits(type)) {
      keys.mistake("this \"autofill\" cannot be " + type.withArticle() + "; leave \"type\" out");
    }
    keys.forbid("to an autofilled field", "length", "start", "occurs", "nullValue");
    if (kind == DEFAULT) {
      keys.require("default");
    }
    DateStyle date = type.isTemporal() ? kind.dateStyle(keys, type) : DateStyle.NONE;
    Field bare = kind.field(type, padding, new Nulls(List.of(), false, null), date);
    return kind.field(type, padding, NullsLoader.load(keys, bare), date);
  }

  private boolean suits(FieldType stated) {
    return this == DEFAULT
        ? stated != FieldType.FILLER && stated != FieldType.BYTES
        : stated == type || (type == FieldType.DATE && stated == FieldType.LOCAL_DATE_TIME);
  }

  /** A time is in UTC unless the field names a zone, so that every machine gives the same. */
  private DateStyle dateStyle(Keys keys, FieldType stated) {
    if (this == DEFAULT) {
      return DateLoader.load(keys, stated);
    }
    keys.forbid("to an autofilled time", "format");
    DateStyle iso = DateLoader.load(keys, FieldType.LOCAL_DATE_TIME);
    ZoneId zone = Objects.requireNonNullElse(iso.zone(), ZoneOffset.UTC);
    return new DateStyle(iso.pattern(), true, zone, iso.locale(), iso.baseYear());
  }

  private Field field(FieldType stated, Padding padding, Nulls nulls, DateStyle date) {
    return new Field(
        stated,
        0,
        padding,
        nulls,
        false,
        NumberStyle.PLAIN,
        date,
        BooleanStyle.PLAIN,
        Loss.NONE,
        this);
  }
}
