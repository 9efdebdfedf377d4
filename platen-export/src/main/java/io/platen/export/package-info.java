/** Parquet and xlsx as output formats. A value is exported exactly, or its record is a problem. */
@NullMarked
package io.platen.export;

import org.jspecify.annotations.NullMarked;
