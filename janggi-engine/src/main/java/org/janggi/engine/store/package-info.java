/** Files in the data folder. */
@NullMarked
package org.janggi.engine.store;

import org.jspecify.annotations.NullMarked;
