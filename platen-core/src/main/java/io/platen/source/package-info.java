/** Where bytes come from: files, streams, directories, globs, compressed files and archives. */
@NullMarked
package io.platen.source;

import org.jspecify.annotations.NullMarked;
