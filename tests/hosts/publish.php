<?php
// Installs WordPress in the folder given, and publishes the posts in the JSON file given.
[ , $root, $file ] = $argv;
$_SERVER['HTTP_HOST'] = '127.0.0.1';
define( 'WP_INSTALLING', true );
require "$root/wp-load.php";
require "$root/wp-admin/includes/upgrade.php";
require_once "$root/wp-content/mu-plugins/offline.php";

$admin  = wp_install( 'A blog', 'admin', 'admin@example.org', false, '', 'password' )['user_id'];
$author = wp_insert_user( array( 'user_login' => 'author', 'user_pass' => 'password', 'role' => 'author' ) );
foreach ( json_decode( file_get_contents( $file ), true ) as $entry ) {
	// An author's posts are filtered, so only an administrator can post raw HTML.
	wp_set_current_user( empty( $entry['isRaw'] ) ? $author : $admin );
	$fields = array( 'post_title' => 'On jumping', 'post_name' => $entry['name'], 'post_content' => $entry['text'] );
	wp_insert_post( wp_slash( $fields + array( 'post_status' => 'publish' ) ) );
}
