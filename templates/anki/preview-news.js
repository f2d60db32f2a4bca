heard({{ news | tojson }});
