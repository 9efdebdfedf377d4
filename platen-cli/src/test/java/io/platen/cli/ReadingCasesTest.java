package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the small inputs in {@code cases/} through {@code convert}. Their results are
 * model-labelled.
 */
class ReadingCasesTest {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
  private static final Comparator<JsonNode> BY_VALUE =
      (a, b) ->
          a.isNumber() && b.isNumber()
              ? a.decimalValue().compareTo(b.decimalValue())
              : a.equals(b) ? 0 : 1;

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String topic : List.of("fields", "framing", "mixed", "mainframe")) {
      try (InputStream in = getClass().getResourceAsStream("/cases/" + topic + ".jsonl")) {
        lines(in.readAllBytes())
            .forEach(
                each ->
                    tests.add(DynamicTest.dynamicTest(each.get("name").asText(), () -> run(each))));
      }
    }
    return tests;
  }

  private void run(JsonNode example) throws IOException {
    JsonNode given = example.get("schema");
    Path schema =
        Files.writeString(
            folder.resolve("schema.json"), given.isTextual() ? given.asText() : given.toString());
    byte[] content =
        example.has("hex")
            ? HexFormat.of().parseHex(example.get("hex").asText())
            : example.get("text").asText().getBytes(UTF_8);
    Path input = Files.write(folder.resolve("input"), content);
    Path errors = folder.resolve("errors.jsonl");
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();

    int status =
        Main.run(
            new Streams(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8)),
            "convert",
            "--schema",
            schema.toString(),
            "--errors",
            errors.toString(),
            input.toString());

    if (example.has("refused")) {
      assertThat(status).isEqualTo(2);
      example
          .get("refused")
          .forEach(word -> assertThat(err.toString(UTF_8)).contains(word.asText()));
      return;
    }
    assertThat(status).as(err.toString(UTF_8)).isEqualTo(example.get("problems").isEmpty() ? 0 : 1);
    assertThat(example.get("records").equals(BY_VALUE, lines(out.toByteArray())))
        .as(out.toString(UTF_8))
        .isTrue();
    JsonNode problems = lines(Files.readAllBytes(errors));
    assertThat(problems.size()).isEqualTo(example.get("problems").size());
    for (int i = 0; i < problems.size(); i++) {
      JsonNode problem = problems.get(i);
      for (Map.Entry<String, JsonNode> wanted : example.get("problems").get(i).properties()) {
        if (wanted.getKey().equals("mentions")) {
          wanted
              .getValue()
              .forEach(word -> assertThat(problem.get("reason").asText()).contains(word.asText()));
        } else {
          assertThat((Object) problem.get(wanted.getKey()))
              .as(wanted.getKey())
              .isEqualTo(wanted.getValue());
        }
      }
    }
  }

  private static JsonNode lines(byte[] bytes) throws IOException {
    return JSON.readTree("[" + String.join(",", new String(bytes, UTF_8).lines().toList()) + "]");
  }
}
