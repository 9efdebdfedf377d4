/** What a file looks like: the schema's model, and the loader that builds it from JSON. */
@NullMarked
package io.platen.schema;

import org.jspecify.annotations.NullMarked;
