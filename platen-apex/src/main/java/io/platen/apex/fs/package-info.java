/** Hadoop's file systems as sources and targets. */
@NullMarked
package io.platen.apex.fs;

import org.jspecify.annotations.NullMarked;
