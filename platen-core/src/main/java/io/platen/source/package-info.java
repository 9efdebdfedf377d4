/** Where bytes come from. */
@NullMarked
package io.platen.source;

import org.jspecify.annotations.NullMarked;
