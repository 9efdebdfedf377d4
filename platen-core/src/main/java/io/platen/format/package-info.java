/** Turns rows into bytes: the interface of every output format, and the open text formats. */
@NullMarked
package io.platen.format;

import org.jspecify.annotations.NullMarked;
