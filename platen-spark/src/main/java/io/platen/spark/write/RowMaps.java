package io.platen.spark.write;

import io.platen.schema.Leaf;
import io.platen.schema.Part;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.spark.table.Columns;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Turns a DataFrame's rows into the maps that the core writes, which checks every value. */
final class RowMaps {
  /** Gives a value that is not null. */
  private interface Getter {
    Object get(SpecializedGetters row, int place);
  }

  private record Member(String name, int place, Getter getter) {
    @Nullable Object of(SpecializedGetters row) {
      return row.isNullAt(place) ? null : getter.get(row, place);
    }
  }

  private final ZoneId sessionZone;
  private final Schema schema;
  private final Function<InternalRow, Map<String, @Nullable Object>> convert;

  /**
   * Matches the columns to the fields, by name.
   *
   * @throws IllegalArgumentException if a column has no field, or cannot be written to its own
   */
  RowMaps(Columns columns, StructType given, ZoneId sessionZone) {
    this.sessionZone = sessionZone;
    this.schema = columns.schema();
    RecordType flat = columns.flat();
    convert = flat == null ? ofSeveral(columns.tables(), given) : ofOne(flat, given);
  }

  /** The next call may fill the same map again. */
  Map<String, @Nullable Object> of(InternalRow row) {
    return convert.apply(row);
  }

  private Function<InternalRow, Map<String, @Nullable Object>> ofOne(
      RecordType type, StructType given) {
    List<Member> members = members(writable(type).parts(), given, "");
    Map<String, @Nullable Object> record = named(new LinkedHashMap<>(), type.name());
    return row -> fill(record, members, row);
  }

  private Function<InternalRow, Map<String, @Nullable Object>> ofSeveral(
      Map<String, RecordType> tables, StructType given) {
    int key = List.of(given.fieldNames()).indexOf(Schema.TYPE_KEY);
    if (key < 0 || !(given.fields()[key].dataType() instanceof StringType)) {
      throw new IllegalArgumentException(
          "with several record types, give a text column _record and a struct for each of %s, or set recordType"
              .formatted(tables.keySet()));
    }
    List<Member> structs = new ArrayList<>();
    for (int place = 0; place < given.size(); place++) {
      StructField column = given.fields()[place];
      if (place != key) {
        RecordType type = writable(find(tables, column.name(), ""));
        Part group = new Part.Group(column.name(), "", type.parts());
        structs.add(
            new Member(type.name(), place, getter(group, column.dataType(), column.name())));
      }
    }
    return row -> ofItsType(row, row.isNullAt(key) ? null : row.getString(key), structs);
  }

  /** A name stands for the first layout that has it. */
  private RecordType writable(RecordType type) {
    if (!schema.type(type.name()).equals(type)) {
      throw new IllegalArgumentException(
          "several layouts are named \"%s\", and only the first can be written; rename the others"
              .formatted(type.name()));
    }
    return type;
  }

  @SuppressWarnings("unchecked") // A group's getter gives such a map.
  private Map<String, @Nullable Object> ofItsType(
      InternalRow row, @Nullable String typeName, List<Member> structs) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    for (Member struct : structs) {
      Object fields = struct.of(row);
      if (fields != null && struct.name().equals(typeName)) {
        record.putAll((Map<String, @Nullable Object>) fields);
      } else if (fields != null) {
        // The core refuses the record for this key, as its type lacks it.
        record.put(struct.name() + ".*", fields);
      }
    }
    return named(record, typeName);
  }

  private Map<String, @Nullable Object> named(
      Map<String, @Nullable Object> record, @Nullable String typeName) {
    if (schema.namesTypes()) {
      record.put(Schema.TYPE_KEY, typeName);
    }
    return record;
  }

  private List<Member> members(List<Part> parts, StructType given, String prefix) {
    Map<String, Part> fields = new LinkedHashMap<>();
    parts.forEach(part -> fields.put(part.name(), part));
    Map<String, Member> members = new LinkedHashMap<>();
    for (StructField column : given.fields()) {
      Part part = find(fields, column.name(), prefix);
      Getter getter = getter(part, column.dataType(), prefix + column.name());
      if (members.put(part.name(), new Member(part.name(), members.size(), getter)) != null) {
        throw new IllegalArgumentException("two columns are for \"" + prefix + part.name() + "\"");
      }
    }
    return List.copyOf(members.values());
  }

  /** By its exact name, or else the only one that differs in letter case alone. */
  private static <T> T find(Map<String, T> known, String column, String prefix) {
    List<String> names =
        known.containsKey(column)
            ? List.of(column)
            : known.keySet().stream().filter(column::equalsIgnoreCase).toList();
    if (names.size() != 1) {
      throw new IllegalArgumentException(
          "the schema has nothing for the column \"%s\"; drop it, or name it one of %s"
              .formatted(prefix + column, known.keySet()));
    }
    return Objects.requireNonNull(known.get(names.get(0)));
  }

  private static Map<String, @Nullable Object> fill(
      Map<String, @Nullable Object> values, List<Member> members, InternalRow row) {
    for (Member member : members) {
      values.put(member.name(), member.of(row));
    }
    return values;
  }

  private Getter getter(Part part, DataType type, String path) {
    if (part instanceof Part.Group group && type instanceof StructType struct) {
      List<Member> members = members(group.parts(), struct, path + ".");
      return (row, place) ->
          fill(
              new LinkedHashMap<>(2 * members.size()),
              members,
              row.getStruct(place, members.size()));
    } else if (part instanceof Part.Repeat repeat && type instanceof ArrayType array) {
      Getter item = getter(repeat.items().get(0), array.elementType(), path);
      return (row, place) -> list(item, row.getArray(place));
    }
    Getter plain = part instanceof Part.Value value ? plain(value.leaf(), type) : null;
    if (plain == null && !(type instanceof NullType)) {
      throw new IllegalArgumentException(
          "the column \"%s\" is %s, but its field is %s"
              .formatted(path, type.simpleString(), Columns.typeOf(part).simpleString()));
    }
    return plain == null ? (row, place) -> "" : plain;
  }

  private static List<@Nullable Object> list(Getter item, ArrayData array) {
    List<@Nullable Object> items = new ArrayList<>(array.numElements());
    for (int i = 0; i < array.numElements(); i++) {
      items.add(array.isNullAt(i) ? null : item.get(array, i));
    }
    return items;
  }

  private @Nullable Getter plain(Leaf leaf, DataType type) {
    if (type instanceof DecimalType decimal) {
      return (row, i) -> row.getDecimal(i, decimal.precision(), decimal.scale()).toJavaBigDecimal();
    }
    // A field with no zone gets the time that Spark shows.
    return switch (type instanceof StringType ? "string" : type.typeName()) {
      case "string" -> (row, i) -> row.getUTF8String(i).toString();
      case "boolean" -> SpecializedGetters::getBoolean;
      case "byte" -> (row, i) -> (short) row.getByte(i);
      case "short" -> SpecializedGetters::getShort;
      case "integer" -> SpecializedGetters::getInt;
      case "long" -> SpecializedGetters::getLong;
      case "float" -> SpecializedGetters::getFloat;
      case "double" -> SpecializedGetters::getDouble;
      case "binary" -> SpecializedGetters::getBinary;
      case "date" -> (row, i) -> LocalDate.ofEpochDay(row.getInt(i));
      case "timestamp_ntz" -> (row, i) -> LocalDateTime.ofInstant(instant(row, i), ZoneOffset.UTC);
      case "timestamp" ->
          leaf.hasZone()
              ? RowMaps::instant
              : (row, i) -> LocalDateTime.ofInstant(instant(row, i), sessionZone);
      default -> null;
    };
  }

  private static Instant instant(SpecializedGetters row, int place) {
    return Instant.EPOCH.plus(row.getLong(place), ChronoUnit.MICROS);
  }
}
