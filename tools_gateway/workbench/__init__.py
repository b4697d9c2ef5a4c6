"""The tools of a consultation: the web, companies, marked-up files, drafted documents and memory."""
