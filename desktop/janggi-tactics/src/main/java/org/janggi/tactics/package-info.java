/** What several features need to know about the play on the board. No Swing. */
@NullMarked
package org.janggi.tactics;

import org.jspecify.annotations.NullMarked;
