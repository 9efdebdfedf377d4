package io.platen.encode;

import io.platen.compile.Step;

/**
 * Fills one field's columns from its slot, or puts it at fault. A "rest" also moves the draft's
 * end.
 */
interface FieldWriter extends Step<Draft> {}
