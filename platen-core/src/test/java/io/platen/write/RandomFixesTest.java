package io.platen.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.platen.Platen;
import io.platen.format.Formatter;
import io.platen.format.JsonLines;
import io.platen.internal.files.SourceException;
import io.platen.problem.Corrections;
import io.platen.problem.Policy;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** For any schema, a fix changes the field that it names and no other, or is refused. */
class RandomFixesTest {
  private static final int SCHEMAS = Integer.getInteger("schemas", 150);
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Found(long offset, byte[] raw, ObjectNode values) {}

  @Test
  void aRecordTakesOneFieldOfTheNext() throws IOException {
    int applied = 0;
    for (int seed = 0; seed < SCHEMAS; seed++) {
      var random = new Random(seed * 7919L);
      Schema schema = new RandomSchemas(random).next();
      byte[] file = written(schema, new RandomValues(random));
      List<Found> before = read(schema, file);
      // Fields that overlap follow each other.
      if (before.size() < 2 || schema.json().matches(".*\"(view|start)\".*")) {
        continue;
      }
      for (Map.Entry<String, JsonNode> field : before.get(1).values().properties()) {
        ObjectNode fix =
            JSON.createObjectNode()
                .put("source", "d")
                .put("offset", before.get(0).offset())
                .put("raw", before.get(0).raw());
        fix.putObject("fix").set(field.getKey(), field.getValue());
        var fixes =
            Corrections.read("fixes", new ByteArrayInputStream(JSON.writeValueAsBytes(fix)));
        List<Found> after;
        try {
          after = read(schema.withCorrections(fixes), file);
        } catch (SourceException refusal) {
          assertThat(refusal)
              .hasMessageContaining("is refused")
              .hasMessageNotContaining("no longer matches");
          continue;
        }
        applied++;
        ObjectNode expected =
            before.get(0).values().deepCopy().set(field.getKey(), field.getValue());
        // The counts of repeats and the record's length follow the fix.
        List<String> derived = new ArrayList<>(List.of("size"));
        for (var matcher = Pattern.compile("dependsOn\\W+(\\w+)").matcher(schema.json());
            matcher.find(); ) {
          derived.add(matcher.group(1));
        }
        JsonNode found = after.get(0).values().remove(derived);
        assertThat(found.equals(RandomFixesTest::compare, expected.remove(derived)))
            .as("%s with %s gave %s, not %s", schema.json(), fix, found, expected)
            .isTrue();
        assertThat(after).hasSameSizeAs(before);
      }
    }
    assertThat(applied).isGreaterThan(SCHEMAS);
  }

  private static byte[] written(Schema schema, RandomValues values) throws IOException {
    RecordType type = schema.types().get(0);
    var file = new ByteArrayOutputStream();
    try (Sink sink = Platen.writer(schema).policy(Policy.lenient()).open(file)) {
      for (int tries = 0, count = 0; tries < 30 && count < 2; tries++) {
        Map<String, @Nullable Object> record = values.of(type.layout().fields());
        record.remove("size");
        if (schema.namesTypes()) {
          record.put(Schema.TYPE_KEY, type.name());
        }
        count += sink.write(record) ? 1 : 0;
      }
      sink.finish();
    }
    return file.toByteArray();
  }

  private static List<Found> read(Schema schema, byte[] file) throws IOException {
    List<Found> found = new ArrayList<>();
    var json = new ByteArrayOutputStream();
    Formatter formatter = new JsonLines().create(schema);
    formatter.reset(json);
    try (var cursor =
        Platen.reader(schema).cursor(Source.of("d", new ByteArrayInputStream(file)))) {
      while (cursor.next()) {
        formatter.write(cursor.row());
        formatter.flush();
        found.add(
            new Found(
                cursor.row().offset(),
                cursor.row().raw(),
                (ObjectNode) JSON.readTree(json.toString(UTF_8))));
        json.reset();
      }
    }
    return found;
  }

  private static int compare(JsonNode one, JsonNode other) {
    return one.isNumber() && other.isNumber()
        ? one.decimalValue().compareTo(other.decimalValue())
        : one.equals(other) ? 0 : 1;
  }
}
