/** What a plugin can put in the Lookup: opponents and command-line commands. */
@NullMarked
package org.janggi.engine.spi;

import org.jspecify.annotations.NullMarked;
