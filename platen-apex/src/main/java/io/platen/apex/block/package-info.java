/** Cuts files into blocks, and shares the blocks among readers. */
@NullMarked
package io.platen.apex.block;

import org.jspecify.annotations.NullMarked;
