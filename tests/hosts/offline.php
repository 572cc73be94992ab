<?php
// The test's WordPress makes no request of its own, and sends no mail.
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'This WordPress is offline.' ) );
add_filter( 'pre_wp_mail', '__return_true' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
