/** The games played and imported: where they are kept, and how they are found. No Swing. */
@NullMarked
package org.janggi.library.store;

import org.jspecify.annotations.NullMarked;
