/** A file of several record types with control totals, beside BeanIO and a single-type read. */
@NullMarked
package io.platen.benchmarks.nacha;

import org.jspecify.annotations.NullMarked;
