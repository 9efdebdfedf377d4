package io.platen.apex.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;

/**
 * A file as it was when it was found.
 *
 * @param location where every container finds it
 * @param name what problems call it
 * @param modified in milliseconds since 1970
 */
public record InputFile(URI location, String name, long size, long modified) {

  /** One line of text with no tab in it, for {@link #decode}. */
  public String encode() {
    return location.toASCIIString()
        + " "
        + URLEncoder.encode(name, UTF_8)
        + " "
        + size
        + " "
        + modified;
  }

  public static InputFile decode(String text) {
    String[] parts = text.split(" ", -1);
    return new InputFile(
        URI.create(parts[0]),
        URLDecoder.decode(parts[1], UTF_8),
        Long.parseLong(parts[2]),
        Long.parseLong(parts[3]));
  }
}
