package io.platen.setup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables of one kind of record.
 *
 * @param key the variable that tells the kinds apart; null if this one takes all other records
 * @param codes the values of the key that mean this kind
 * @param addedDecimals by a variable's name, the power of ten by which it is divided once it is
 *     read
 */
record RecordKind(
    @Nullable Variable key,
    List<String> codes,
    List<Variable> variables,
    Map<String, Integer> addedDecimals) {
  RecordKind(@Nullable Variable key, List<String> codes, List<Variable> variables) {
    this(key, codes, variables, new HashMap<>());
  }

  RecordKind(@Nullable Variable key, List<String> codes) {
    this(key, codes, new ArrayList<>());
  }

  RecordKind() {
    this(null, List.of());
  }
}
