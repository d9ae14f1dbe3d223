/** Reading and writing game records, in whatever formats are installed. */
@NullMarked
package org.janggi.engine.records;

import org.jspecify.annotations.NullMarked;
