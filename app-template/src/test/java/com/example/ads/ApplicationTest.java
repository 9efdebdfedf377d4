package com.example.ads;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.platen.apex.embedded.EmbeddedApex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApplicationTest {
  @TempDir Path output;

  @Test
  void writesTheGoodAdsAndTheRejects() throws IOException {
    EmbeddedApex.of(new Application())
        .properties("META-INF/properties.xml")
        .set("ads.input", "data")
        .set("ads.output", output.toString())
        .timeout(Duration.ofMinutes(2))
        .run();

    assertEquals(
        """
        {"id":1,"name":"spring sale","bid":1.50,"start":"2025-02-28"}
        {"id":2,"name":"café crème","bid":0.99,"start":"2025-03-01"}
        {"id":4,"name":"clearance","bid":null,"start":"2025-04-15"}
        """
            .lines()
            .toList(),
        lines("records"));
    List<String> rejects = lines("rejects");
    assertEquals(1, rejects.size());
    assertTrue(
        rejects.get(0).contains("\"field\":\"start\",\"text\":\"20250229\""), rejects.get(0));
  }

  private List<String> lines(String directory) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(output.resolve(directory))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        lines.addAll(Files.readAllLines(file));
      }
    }
    return lines;
  }
}
