package io.platen.schema;

/**
 * The words for true and false, in any letter case.
 *
 * @hidden
 */
public record BooleanStyle(String trueValue, String falseValue) {
  static final BooleanStyle PLAIN = new BooleanStyle("true", "false");
}
