/** The Coach plugin's services for other modules and for the command line. */
@NullMarked
package org.janggi.coach;

import org.jspecify.annotations.NullMarked;
