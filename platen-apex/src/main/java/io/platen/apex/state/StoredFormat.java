package io.platen.apex.state;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.platen.format.FormatterProvider;
import org.apache.commons.lang3.reflect.ConstructorUtils;

/**
 * An output format as text: its class, and then its fields in JSON. Kryo could not checkpoint a
 * Java record.
 */
public final class StoredFormat {
  private StoredFormat() {}

  /** Takes a record, or a class with a constructor that has no arguments. */
  public static String encode(FormatterProvider format) {
    try {
      String text = format.getClass().getName() + " " + mapper().writeValueAsString(format);
      decode(text);
      return text;
    } catch (JsonProcessingException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          format.getClass().getName()
              + " cannot be checkpointed; make it a record, or a class with a constructor that has no arguments",
          e);
    }
  }

  /** Takes what {@link #encode} gave, or the name of a class alone. */
  public static FormatterProvider decode(String text) {
    String[] parts = text.strip().split(" ", 2);
    try {
      Class<? extends FormatterProvider> type =
          StoredClass.load(parts[0]).asSubclass(FormatterProvider.class);
      return parts.length == 1 || parts[1].equals("{}")
          ? ConstructorUtils.invokeConstructor(type)
          : mapper().readValue(parts[1], type);
    } catch (ReflectiveOperationException | ClassCastException | JsonProcessingException e) {
      throw new IllegalArgumentException(
          parts[0] + " is not a FormatterProvider that can be made here", e);
    }
  }

  private static JsonMapper mapper() {
    return JsonMapper.builder()
        .visibility(PropertyAccessor.FIELD, Visibility.ANY)
        .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
        .build();
  }
}
