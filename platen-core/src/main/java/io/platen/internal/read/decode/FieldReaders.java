package io.platen.internal.read.decode;

import io.platen.internal.compile.Template;
import io.platen.internal.layout.Autofill;
import io.platen.internal.layout.DateStyle;
import io.platen.internal.layout.EditedPicture;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Labelling;
import io.platen.internal.row.LegacyDates;
import io.platen.internal.row.Zone;
import io.platen.internal.text.Encoding;
import io.platen.schema.FieldType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;

/** Chooses and specialises the reader of each field. Like fields share one. */
final class FieldReaders {
  private final Map<Field, FieldReader> readers = new HashMap<>();
  private final Map<Field, Outcomes> outcomes = new HashMap<>();
  private final Map<ZoneId, Zone> zones = new HashMap<>();
  private final Encoding encoding;

  FieldReaders(Encoding encoding) {
    this.encoding = encoding;
  }

  Encoding encoding() {
    return encoding;
  }

  FieldReader of(Field field) {
    Labelling labelling = field.labelling();
    return labelling == null
        ? readers.computeIfAbsent(field, this::create)
        : new LabelReader(of(field.coded()), labelling);
  }

  Outcomes outcomes(Field field) {
    return outcomes.computeIfAbsent(
        field, f -> Outcomes.of(f, f.type().isTemporal() ? dates(f) : null));
  }

  private FieldReader create(Field field) {
    Autofill autofill = field.autofill();
    if (autofill != null) {
      return new AutofillReader(autofill, field.date().zone(), outcomes(field));
    } else if (!field.isText()) {
      StoredDate date = field.type().isTemporal() ? StoredDate.of(field, conversion(field)) : null;
      return Template.instantiate(
          BinaryReader.class,
          FieldReader.class,
          BinaryRules.of(field, encoding, date, outcomes(field)));
    }
    FieldReader text =
        Template.instantiate(
            TextReader.class,
            FieldReader.class,
            TextRules.of(field, encoding, conversion(field), outcomes(field)));
    return ListedTextReader.around(text, field.nulls().only());
  }

  Conversion conversion(Field field) {
    EditedPicture picture = field.number().picture();
    if (picture != null) {
      return PictureConversion.of(picture, field.type());
    } else if (field.type().isNumber()) {
      return Template.instantiate(
          NumberConversion.class, Conversion.class, NumberRules.of(field, encoding));
    } else if (field.type().isTemporal()) {
      DateTarget target = dates(field);
      DigitPattern digits = DigitPattern.of(field.date(), target);
      return digits == null
          ? new FormatterConversion(field.date().formatter(), target)
          : Template.instantiate(DateConversion.class, Conversion.class, digits);
    } else if (field.type() == FieldType.BOOLEAN) {
      return BooleanConversion.of(field.words());
    } else if (field.type() == FieldType.CHARACTER) {
      return new CharacterConversion();
    }
    return new SpanConversion();
  }

  private DateTarget dates(Field field) {
    DateStyle style = field.date();
    ZoneId id =
        field.type() == FieldType.DATE || style.zone() != null
            ? LegacyDates.zoneOf(style)
            : ZoneOffset.UTC;
    if (id.normalized() instanceof ZoneOffset fixed) {
      return DateTarget.of(field, id, fixed.getTotalSeconds(), null);
    }
    return DateTarget.of(field, id, 0, zones.computeIfAbsent(id, Zone::new));
  }
}
