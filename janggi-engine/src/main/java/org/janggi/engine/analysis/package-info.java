/** The extension point for engines that judge positions, with what they are asked and what they answer. */
@NullMarked
package org.janggi.engine.analysis;

import org.jspecify.annotations.NullMarked;
