package io.platen.benchmarks.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** Of some lines. It is blind to their order, which partitions change, but to nothing else. */
public record Fingerprint(long lines, long sum) {
  public static Fingerprint of(Stream<String> lines) {
    return lines.map(Fingerprint::ofLine).reduce(new Fingerprint(0, 0), Fingerprint::plus);
  }

  public static Fingerprint of(List<String> lines, long copies) {
    Fingerprint once = of(lines.stream());
    return new Fingerprint(once.lines * copies, once.sum * copies);
  }

  static Fingerprint ofLine(String line) {
    var checksum = new CRC32C();
    checksum.update(line.getBytes(ISO_8859_1));
    return new Fingerprint(1, checksum.getValue());
  }

  public Fingerprint plus(Fingerprint other) {
    return new Fingerprint(lines + other.lines, sum + other.sum);
  }
}
