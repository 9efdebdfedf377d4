/** Reading EBCDIC records by their copybook, beside Cobrix and hand-written code. */
@NullMarked
package io.platen.benchmarks.mainframe;

import org.jspecify.annotations.NullMarked;
