/** What the code in a {@code CustomJavaReader} implements, and what it is given. */
@NullMarked
package io.platen.apex.custom;

import org.jspecify.annotations.NullMarked;
